"""Reading, checking and saving maps, rules and games."""

from dampfross.engine.files.map_reading import load_map, read_map
from dampfross.engine.files.schemas import schema_of
from dampfross.engine.files.shipped import shipped_maps, shipped_rules, shipped_scenarios

__all__ = [
    "load_map",
    "read_map",
    "schema_of",
    "shipped_maps",
    "shipped_rules",
    "shipped_scenarios",
]
