"""The Ten Days 'Til Doom bots."""
