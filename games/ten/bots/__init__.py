"""The TEN bots."""
