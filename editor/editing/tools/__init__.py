"""The editing tools, one to a file."""
