"""The words that people read, and choosing their language."""
