"""The editing tools."""
