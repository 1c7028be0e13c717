"""The one board painter. It needs no widget."""
