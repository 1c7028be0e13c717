"""A map being edited."""
