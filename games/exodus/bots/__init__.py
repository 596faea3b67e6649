"""The Exodus bots."""
