"""Looking for start cities that win about equally often.

How good a start is depends on where the rivals begin, so no formula tells. A survey with every
city as a start only suggests sets. Games with each show its flaws, which a second round tries to
mend by swapping one city, or by moving key numbers among the present starts.
"""

import math
from collections.abc import Collection, Generator, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice, permutations, product
from statistics import median

from dampfross.engine.game import Board
from dampfross.engine.lab.experiment import MOST_VARIANTS, Experiment, Variant
from dampfross.engine.lab.measures import Kind
from dampfross.engine.lab.results import Results, VariantTally
from dampfross.engine.map import City, Map
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.kinds.cities import CITIES
from dampfross.engine.map.territory import flood_land
from dampfross.engine.messages import DampfrossError, Message, tr

STEPS = 4
START_COUNTS = range(2, 7)
"""One start is fair as it is, and more than six would be too many sets to weigh."""
_SURVEY, _ROUND, _FINAL = 0.6, 0.15, 0.4
"""The games of each variant in each step, as shares of the experiment's."""
_POOL, _PARENTS, _MOST_SHIFTED, _FINALISTS = 18, 3, 3, 3
_OWN, _GREAT = 0.04, 0.02
"""So much win rate may be given up to keep a start, or to get a city with several numbers."""
_APART = 0.4
"""Of the usual distance between cities. Starts that lie closer make for a one-sided game."""
_SHIFT = 0.1
"""A swap moves a start by the usual distance only to even out so much win rate."""

Search = Generator[Experiment, Results, None]


def fairer_starts(experiment: Experiment) -> Search:
    """Yields what to play, and is sent the results. Each step has a seed of its own.

    The last step compares the map as it is with the best sets found.
    Raises `DampfrossError` before the first if there is nothing to choose.
    """
    board = experiment.variants[0].board
    cities = _possible_starts(board.map)

    def step(number: int, variants: Sequence[Variant], share: float) -> Experiment:
        games, seed = math.ceil(share * experiment.games), experiment.seed + number
        return Experiment(variants, experiment.bots, games, seed, skill_games=False)

    survey = yield step(1, [Variant(tr("Every city"), _starting_in(board, cities))], _SURVEY)
    strength = win_rates(survey.tallies[0])
    present = Variant(tr("Present starts"), board)
    likely = _variants(board, _likely_sets(board.map, cities, strength), MOST_VARIANTS - 1)
    first = (yield step(2, [present, *likely], _ROUND)).tallies
    shifted = list(_shifted_numbers(first[0]))
    swapped = _variants(board, _swapped_sets(first, cities, strength), MOST_VARIANTS - len(shifted))
    # On a small map the first round may have had every set.
    second = (yield step(3, shifted + swapped or likely, _ROUND)).tallies
    # Designers like their starts, so the best way to keep them always gets into the final.
    kept = sorted(second[: len(shifted)], key=unfairness)[:1]
    others = {it.name: it for it in first[1:] + second[len(shifted) :]}.values()
    best = [Variant(it.name, it.board) for it in kept + sorted(others, key=unfairness)]
    yield step(4, [present, *best[:_FINALISTS]], _FINAL)


def carry_over(tested: Sequence[Map], chosen: Map, map: Map) -> Map:
    """Give `map` the starts and numbers of `chosen`, wherever the `tested` maps differ.

    So one choice also replaces another. Cities may have been moved or renamed since.
    Raises `EditError` if one is gone, or has numbers that were not tested.
    """
    for new, *versions in zip(chosen.cities, *(it.cities for it in tested), strict=True):
        if len(set(versions)) == 1:
            continue
        city = next((it for it in map.cities if it.name == new.name), map.city_at(new.at))
        numbers = {it.numbers for it in versions}
        if not (city or new.start or len(numbers) > 1):
            continue
        if not city or (len(numbers) > 1 and city.numbers not in numbers):
            raise EditError(
                Message("city-changed", "{city} has changed since these games.", city=new.name)
            )
        own = new.numbers if len(numbers) > 1 else city.numbers
        map = CITIES.edit(map, map.cities.index(city), start=new.start, numbers=own)
    return map


def with_starts(map: Map, names: Collection[str]) -> Map:
    """The cities of these names are its starts, and no others."""
    return replace(map, cities=tuple(replace(it, start=it.name in names) for it in map.cities))


def other_starts(map: Map) -> list[City]:
    """The cities that could take a start's place: not abroad, nor where nobody begins now."""
    starts = map.start_cities
    land = flood_land(map, [it.at for it in starts])
    return [it for it in map.numbered_cities if it not in starts and it.at in land]


def can_search(map: Map) -> bool:
    return len(map.start_cities) in START_COUNTS and bool(other_starts(map)) and not map.starts


def _possible_starts(map: Map) -> list[City]:
    if not can_search(map):
        raise DampfrossError(
            Message(
                "no-other-starts",
                "To look for fairer starts, the map needs 2 to 6 start cities, other numbered "
                "cities on the same land, and no lists of start places.",
            )
        )
    possible = {*map.start_cities, *other_starts(map)}
    return [it for it in map.cities if it in possible]


def _starting_in(board: Board, cities: Sequence[City]) -> Board:
    return Board(with_starts(board.map, {it.name for it in cities}), board.rules)


def _variants(board: Board, sets: Iterable[Sequence[City]], most: int) -> list[Variant]:
    return [
        Variant(", ".join(city.name for city in it), _starting_in(board, it))
        for it in islice(sets, most)
    ]


def win_rates(tally: VariantTally) -> dict[str, float]:
    """A start that was never dealt has won nothing."""
    return {it.name: tally[it].value if tally[it].games else 0 for it in tally.measures(Kind.START)}


def unfairness(tally: VariantTally) -> float:
    """How far the starts' win rates lie apart. Games that did not finish add to it."""
    rates, unfinished = win_rates(tally).values(), tally.causes.total() / max(tally.games, 1)
    return max(rates, default=0) - min(rates, default=0) + unfinished


def _likely_sets(
    map: Map, cities: Sequence[City], rates: dict[str, float]
) -> Iterator[tuple[City, ...]]:
    """Sets of equally strong cities that lie apart, each unlike those before it."""
    strongest = sorted(cities, key=lambda it: -rates[it.name])[:_POOL]
    pool = [it for it in cities if it.start or it in strongest]
    apart, size = _distances(map, cities), len(map.start_cities)

    def penalty(starts: tuple[City, ...]) -> tuple[int, float]:
        wins = [rates[it.name] for it in starts]
        bonus = sum(_OWN * it.start + _GREAT * (len(it.numbers) > 1) for it in starts)
        return _crowding(starts, apart), max(wins) - min(wins) - bonus

    taken: list[set[str]] = []
    others = (it for it in combinations(pool, size) if not all(city.start for city in it))
    for starts in sorted(others, key=penalty):
        names = {it.name for it in starts}
        if all(len(names - earlier) > 1 for earlier in taken):
            taken.append(names)
            yield starts


def _shifted_numbers(tally: VariantTally) -> Iterator[Variant]:
    """The same starts, with ever more key numbers moved from the strongest to the weakest."""
    map, rates = tally.board.map, win_rates(tally)
    weak, *_, strong = sorted(map.start_cities, key=lambda it: rates[it.name])
    for count in range(1, min(len(strong.numbers) - 1, _MOST_SHIFTED) + 1):
        stay, go = strong.numbers[:-count], strong.numbers[-count:]
        numbers = {strong: stay, weak: tuple(sorted(weak.numbers + go))}
        cities = tuple(replace(it, numbers=numbers.get(it, it.numbers)) for it in map.cities)
        name = tr(
            "{numbers} from {one} to {other}", numbers=list(go), one=strong.name, other=weak.name
        )
        yield Variant(name, Board(replace(map, cities=cities), tally.board.rules))


def _swapped_sets(
    first: Sequence[VariantTally], cities: Sequence[City], strength: dict[str, float]
) -> Iterator[list[City]]:
    """The fairest sets, with a start swapped for a city nearby that should win nearer its share."""
    apart = _distances(first[0].board.map, cities)
    known = [frozenset(win_rates(it)) for it in first]
    spreads: dict[frozenset[str], float] = {}
    for tally in sorted(first, key=unfairness)[:_PARENTS]:
        rates = win_rates(tally)
        for old, new in product(rates, strength.keys() - rates.keys()):
            predicted = {name: it for name, it in rates.items() if name != old}
            predicted[new] = rates[old] + strength[new] - strength[old]
            spread = max(predicted.values()) - min(predicted.values()) + _SHIFT * apart[old, new]
            spreads[frozenset(predicted)] = min(spread, spreads.get(frozenset(predicted), spread))
    sets = {it: [city for city in cities if city.name in it] for it in spreads if it not in known}
    for names in sorted(sets, key=lambda it: (_crowding(sets[it], apart), spreads[it], sorted(it))):
        yield sets[names]


def _distances(map: Map, cities: Sequence[City]) -> dict[tuple[str, str], float]:
    """By the names of two cities, as multiples of the usual one."""
    hexes = {(a.name, b.name): map.layout.distance(a.at, b.at) for a, b in permutations(cities, 2)}
    usual = median(hexes.values())
    return {pair: it / usual for pair, it in hexes.items()}


def _crowding(starts: Sequence[City], apart: dict[tuple[str, str], float]) -> int:
    return sum(apart[a.name, b.name] < _APART for a, b in combinations(starts, 2))
