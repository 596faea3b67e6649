"""Backups: one file, which restores into either kind of database."""
