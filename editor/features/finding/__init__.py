"""Finding places, commands and keys."""
