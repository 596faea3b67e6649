"""What each command does to a class. Nothing here waits, or reads the database."""
