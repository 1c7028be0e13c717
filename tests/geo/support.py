from functools import cache

from dampfross.engine.geo import RegionRequest, draft_map
from dampfross.engine.geo.globe import Projector
from dampfross.engine.map import find_territory


@cache
def drafted(*places, **settings):
    return draft_map(RegionRequest(places, **settings))


def hex_at(map, latitude, longitude):
    return map.layout.hex_at(*Projector(map.projection).to_board([longitude, latitude]))


def city(map, name):
    return next(it for it in map.cities if it.name == name)


def names(things):
    return {it.name for it in things}


def reached(map, start, passable=lambda here, there: True):
    """The home land to which one can walk."""
    abroad, seen, waiting = find_territory(map), {start}, [start]
    for here in waiting:
        for there in map.layout.neighbours(here):
            free = there not in seen and map.is_land(there) and there not in abroad
            if free and passable(here, there):
                seen.add(there)
                waiting.append(there)
    return seen
