"""JSON Schemas of the map, rules and game formats."""
