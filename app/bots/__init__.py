"""Bots that look ahead think in other processes, so that people's moves stay fast."""
