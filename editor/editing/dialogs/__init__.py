"""The dialogs for a new map, and for a map's details and terrains."""
