"""Many games, and what they say about a map and its rules."""
