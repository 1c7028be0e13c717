"""The script that updates the translations. It is for developers, and is not in the wheel."""
