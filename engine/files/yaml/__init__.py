"""Parsing, writing and patching YAML. Nothing here knows the game."""
