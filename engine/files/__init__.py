"""Reading, checking and saving maps, rules and games."""

from dampfross.engine.files.game_files import (
    Replay,
    game_text,
    load_game,
    read_game,
    replay,
    save_game,
)
from dampfross.engine.files.map_files import load_board, load_map, map_text, read_map, save_map
from dampfross.engine.files.rules_files import load_rules, read_rules, rules_text, save_rules
from dampfross.engine.files.schemas import schema_of
from dampfross.engine.files.shipped import shipped_maps, shipped_rules, shipped_scenarios
from dampfross.engine.files.validation import Review, load, review_map, validate, validate_file

__all__ = [
    "Replay",
    "Review",
    "game_text",
    "load",
    "load_board",
    "load_game",
    "load_map",
    "load_rules",
    "map_text",
    "read_game",
    "read_map",
    "read_rules",
    "replay",
    "review_map",
    "rules_text",
    "save_game",
    "save_map",
    "save_rules",
    "schema_of",
    "shipped_maps",
    "shipped_rules",
    "shipped_scenarios",
    "validate",
    "validate_file",
]
