"""Tracing a picture."""
