"""A class while it is in memory: its log, timers and updates."""
