"""What a teacher is told of the tables: progress, standings and results."""
