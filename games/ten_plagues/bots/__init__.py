"""The Ten Plagues bots."""
