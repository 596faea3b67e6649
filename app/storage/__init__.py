"""The database: its tables, one writer, and the reads."""
