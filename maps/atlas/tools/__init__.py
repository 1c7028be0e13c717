"""The script that builds the atlas. It is for developers, and is not in the wheel."""
