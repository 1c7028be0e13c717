"""Putting a map or a game on paper, or into a PDF, an SVG or a PNG."""
