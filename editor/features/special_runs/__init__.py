"""The table of special runs."""
