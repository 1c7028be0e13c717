"""Measuring a map, and help with its cities."""
