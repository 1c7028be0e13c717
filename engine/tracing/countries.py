"""Land that borders cut off from all numbered cities is foreign."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from dampfross.engine.map import Map, find_territory
from dampfross.engine.map.editing import unused_name
from dampfross.engine.map.features import Doubt, Topic
from dampfross.engine.map.kinds.countries import middle_of, name_country
from dampfross.engine.map.territory import flood_land
from dampfross.engine.messages import tr
from dampfross.engine.tracing.readings import reading_of, with_reading

if TYPE_CHECKING:
    from dampfross.engine.tracing.locating import Location
    from dampfross.engine.tracing.ocr import Text


def with_countries(
    map: Map, texts: "Sequence[Text]" = (), location: "Location | None" = None
) -> Map:
    """Each new one is doubtful. It has its name from the atlas, or from the largest word in it."""
    seen = {*flood_land(map, (it.at for it in map.numbered_cities or map.cities))}
    doubts = list(reading_of(map).doubts)
    if not seen:
        return map
    seen |= find_territory(map).keys()
    for at in (at for side in map.borders for at in side if map.is_land(at) and at not in seen):
        seen.update(land := flood_land(map, [at]).keys())
        own = [it for it in texts if map.layout.hex_at(*it.centre.tolist()) in land]
        words = [it for it in own if len(it.words) > 3 and it.words.replace(" ", "").isalpha()]
        name = location and location.country(np.array([map.layout.centre(it) for it in land]))
        if words and not name:
            name = max(words, key=lambda it: it.height).words.title()
        taken = [it.name for it in map.countries] + [it.name for it in map.cities]
        middle = middle_of(map, land)
        is_new = name not in [it.name for it in map.countries]
        map = name_country(map, middle, name or unused_name(tr("Country"), taken, numbered=True))
        doubts += [Doubt(Topic.COUNTRY, (middle,))] * is_new
    return with_reading(map, doubts=tuple(doubts))
