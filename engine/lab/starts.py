"""What the lab's games say of the starts, and which cities could be starts too."""

from dampfross.engine.lab.measures import Kind
from dampfross.engine.lab.results import VariantTally
from dampfross.engine.map import City, Map
from dampfross.engine.map.territory import flood_land


def other_starts(map: Map) -> list[City]:
    """The cities that could take a start's place: not abroad, nor where nobody begins now."""
    starts = map.start_cities
    land = flood_land(map, [it.at for it in starts])
    return [it for it in map.numbered_cities if it not in starts and it.at in land]


def win_rates(tally: VariantTally) -> dict[str, float]:
    """A start that was never dealt has won nothing."""
    return {it.name: tally[it].value if tally[it].games else 0 for it in tally.measures(Kind.START)}


def unfairness(tally: VariantTally) -> float:
    """How far the starts' win rates lie apart. Games that did not finish add to it."""
    rates, unfinished = win_rates(tally).values(), tally.causes.total() / max(tally.games, 1)
    return max(rates, default=0) - min(rates, default=0) + unfinished
