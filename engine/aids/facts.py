"""A map's figures, beside those of published boards."""

from statistics import median_low
from typing import Literal, NamedTuple

from dampfross.engine.map import KEY_NUMBERS, MOUNTAIN, Map, Territory
from dampfross.engine.messages import Message


class Fact(NamedTuple):
    title: Message
    """Its code names the fact."""
    value: int | None
    """None where the map has nothing to measure."""
    usual: tuple[int, int] | None = None
    """The least and the most on published boards, if they are known."""
    per_cent: bool = False

    @property
    def verdict(self) -> Literal["low", "usual", "high"] | None:
        if self.value is None or self.usual is None:
            return None
        least, most = self.usual
        return "low" if self.value < least else "high" if self.value > most else "usual"


def map_facts(map: Map, territory: Territory) -> list[Fact]:
    """Only home land counts as buildable, and a city's hex as plain."""
    symbols = map.symbols
    abroad = [map.symbol_at(at) for at in territory if map.is_land(at)]
    home = len(symbols) - sum(symbols.count(it) for it in map.not_land_symbols) - len(abroad)
    levelled = [
        map.symbol_at(at)
        for at in {at for it in map.cities for at in it.hexes}
        if at not in territory
    ]
    mountains = symbols.count(MOUNTAIN.symbol) - (abroad + levelled).count(MOUNTAIN.symbol)
    numbers = [set(city.numbers).intersection(KEY_NUMBERS) for city in map.cities]
    return [
        Fact(Message("buildable", "Hexes to build on"), home, (600, 1400)),
        Fact(
            Message("mountains", "Mountains"),
            round(100 * mountains / home) if home else None,
            (15, 34),
            per_cent=True,
        ),
        Fact(Message("numbered-cities", "Numbered cities"), len(map.numbered_cities), (25, 36)),
        Fact(Message("key-numbers", "Key numbers given"), len(set().union(*numbers)), (36, 36)),
        Fact(
            Message("largest-city", "Most numbers on a city"),
            max((len(it) for it in numbers), default=0) or None,
            (2, 4),
        ),
        Fact(Message("spacing", "Hexes to the next city"), _spacing(map), (3, 5)),
        Fact(Message("start-cities", "Start cities"), len(map.start_cities)),
        Fact(Message("other-cities", "Cities without a number"), numbers.count(set())),
        Fact(Message("river-sides", "Hex sides with a river"), len(map.river_sides)),
        Fact(Message("ferries", "Ferries"), len(map.ferries)),
        Fact(Message("crossings", "Crossings"), len(map.crossings)),
        Fact(Message("countries", "Foreign countries"), len(map.countries)),
    ]


def _spacing(map: Map) -> int | None:
    """The median of the numbered cities' distances to their nearest numbered neighbours."""
    # Only a map with numbers given twice has more, and then a sample will do.
    sites = list(dict.fromkeys(city.at for city in map.numbered_cities))[: 2 * len(KEY_NUMBERS)]
    if len(sites) < 2:
        return None
    return median_low(min(map.layout.distance(a, b) for b in sites if b != a) for a in sites)
