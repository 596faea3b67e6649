"""Thin HTTP and socket routes over the rooms."""
