"""Writes docs/reference/ from the code's own declarations and docstrings: `make reference`."""
