"""What to call a draft."""

from collections.abc import Sequence

import numpy as np

from dampfross.engine.geo import atlas
from dampfross.engine.geo.atlas import Place, name_in
from dampfross.engine.geo.city_sites import CitySite
from dampfross.engine.geo.homeland import Homeland, square_km
from dampfross.engine.geo.land_cover import LandCover
from dampfross.engine.map.layout import PITCH
from dampfross.engine.messages import some, tr

_MOSTLY = 0.6
_MOST_STATES = 3


def title_of(homeland: Homeland, cover: LandCover, sites: Sequence[CitySite], language: str) -> str:
    """A box is named after the countries or states that are mostly in it, or else its towns."""
    places = homeland.places if homeland.named else _filling(cover)
    if not places:
        one, other, *_ = (it.town.name for it in sorted(sites, key=lambda it: -it.town.importance))
        return tr("{one}–{other}", one=one, other=other)
    names = [name_in(it.names, language) for it in places]
    # Commas suit the names of any language.
    return ", ".join(names) if len(names) <= 4 else tr("{places}", places=some(names, 4))


def _filling(cover: LandCover) -> list[Place]:
    layer, units = atlas.layer("units"), cover.unit[cover.home]
    inside = (
        np.bincount(units[units >= 0], minlength=len(atlas.unit_countries()))
        * PITCH
        * cover.sheet.hex_km**2
    )
    whole, present = np.bincount(layer.owners, square_km(layer.parts)), set(units.tolist())
    touched = [it for it in atlas.places() if not present.isdisjoint(it.units)]
    for kind in "country", "region", "state":
        areas = {it: inside[it.units].sum() for it in touched if it.kind == kind}
        held = [it for it in areas if areas[it] > _MOSTLY * whole[it.units].sum()]
        is_few = kind == "country" or len(held) <= _MOST_STATES
        if is_few and sum(areas[it] for it in held) > _MOSTLY * inside.sum():
            held.sort(key=lambda it: -areas[it])
            return [it for it in held if areas[it] > 0.1 * inside.sum()] or held
    return []
