"""The desktop program and the `dampfross` command."""
