"""Maps to and from Tiled."""
