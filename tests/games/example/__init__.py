"""Echo, the example game of docs/build/adding-a-game.md."""
