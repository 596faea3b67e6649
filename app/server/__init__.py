"""Puts the packages together, and runs them as a web server."""
