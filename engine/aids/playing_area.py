"""The part of a map that play needs."""

from dampfross.engine.map import Hex, Map, Territory
from dampfross.engine.map.areas import pieces_of

_ISLET = 8
"""An island with fewer hexes, on which nothing stands or lands, is scenery."""


def playing_area(map: Map, territory: Territory) -> set[Hex]:
    """Home land, the foreign hexes that track may enter, and all cities, ferries and crossings."""
    used = {at for it in map.cities for at in it.hexes}
    used |= {at for own in (map.ferries, map.crossings) for it in own for at in it.route}
    islands = pieces_of(
        map.layout, [at for at in map.grid if map.is_land(at) and at not in territory]
    )
    home = {at for it in islands if len(it) >= _ISLET or not used or used & {*it} for at in it}
    abroad = {it for at in home for it in map.layout.neighbours(at) if it in territory}
    return {at for at in home | abroad | used if at in map.grid}
