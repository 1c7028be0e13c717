"""Choosing and changing house rules."""
