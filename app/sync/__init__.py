"""What rooms and classes share: a versioned log, and the people who follow it."""
