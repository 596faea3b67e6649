"""Players without accounts: their keys, devices, games, friends and invitations."""
