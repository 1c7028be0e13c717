"""Drafting a playable map of any region on earth, from the atlas that comes with the program."""

from importlib import import_module
from typing import TYPE_CHECKING

from dampfross.engine.geo.request import (
    CITY_COUNTS,
    LANGUAGES,
    MOUNTAIN_SHARES,
    RIVER_COUNTS,
    SIZES,
    Box,
    Draft,
    Geography,
    RealCity,
    RegionError,
    RegionRequest,
)

if TYPE_CHECKING:
    from dampfross.engine.geo.adding import add_geography
    from dampfross.engine.geo.city_list import load_city_list, read_city_list
    from dampfross.engine.geo.drafting import draft_map
    from dampfross.engine.geo.gazetteer import add_real_city, find_real_cities
    from dampfross.engine.geo.geojson import load_geography
    from dampfross.engine.geo.places import suggest_places, world_outlines
else:

    def __getattr__(name):
        """Whoever only writes a request need not wait for shapely and pyproj to load."""
        if name in __all__:
            for module in ("city_list", "geojson", "places", "gazetteer", "drafting", "adding"):
                if found := getattr(import_module(f"{__name__}.{module}"), name, None):
                    return found
        raise AttributeError(name)


__all__ = [
    "CITY_COUNTS",
    "LANGUAGES",
    "MOUNTAIN_SHARES",
    "RIVER_COUNTS",
    "SIZES",
    "Box",
    "Draft",
    "Geography",
    "RealCity",
    "RegionError",
    "RegionRequest",
    "add_geography",
    "add_real_city",
    "draft_map",
    "find_real_cities",
    "load_city_list",
    "load_geography",
    "read_city_list",
    "suggest_places",
    "world_outlines",
]
