"""Reading terrain from a photo of a printed board."""
