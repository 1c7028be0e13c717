"""The `dampfross` command."""
