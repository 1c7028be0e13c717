"""Selecting, moving and resizing."""
