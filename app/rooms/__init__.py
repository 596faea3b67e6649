"""Rooms: a lobby, a game and the people at it."""
