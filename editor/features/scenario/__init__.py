"""Setting up a position to play from."""
