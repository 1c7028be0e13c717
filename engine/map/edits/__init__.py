"""Edits of whole areas: painting, moving, pasting and resizing."""
