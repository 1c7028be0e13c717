"""Drafting a playable map of any region on earth, from the atlas that comes with the program."""

from dampfross.engine.geo.city_list import load_city_list, read_city_list
from dampfross.engine.geo.drafting import draft_map
from dampfross.engine.geo.gazetteer import add_real_city, find_real_cities
from dampfross.engine.geo.places import suggest_places, world_outlines
from dampfross.engine.geo.request import (
    CITY_COUNTS,
    LANGUAGES,
    MOUNTAIN_SHARES,
    RIVER_COUNTS,
    SIZES,
    Box,
    Draft,
    RealCity,
    RegionError,
    RegionRequest,
)

__all__ = [
    "CITY_COUNTS",
    "LANGUAGES",
    "MOUNTAIN_SHARES",
    "RIVER_COUNTS",
    "SIZES",
    "Box",
    "Draft",
    "RealCity",
    "RegionError",
    "RegionRequest",
    "add_real_city",
    "draft_map",
    "find_real_cities",
    "load_city_list",
    "read_city_list",
    "suggest_places",
    "world_outlines",
]
