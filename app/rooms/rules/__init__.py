"""What each command does to a room. Nothing here waits, or reads the database."""
