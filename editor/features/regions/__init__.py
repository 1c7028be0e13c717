"""Drafting a map from a region of the earth, and adding real cities to it."""
