"""Web Push: tells players' devices of their turns, through their browsers' push services."""
