"""The dialogs for a new map, and for a map's details, terrains, starts and hex names."""
