"""A room while it is in memory: its log, timers, bots, hints and updates."""
