"""What a mend changes and what fresh games say of it, in sentences."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import compress
from typing import NamedTuple

from dampfross.engine.balance.balancer import Balancer
from dampfross.engine.lab import Kind, Measure, Results
from dampfross.engine.lab.comparison import Difference, in_figures
from dampfross.engine.lab.starts import unfairness
from dampfross.engine.lab.statistics import Estimate, holm
from dampfross.engine.map import City, Hex, Map
from dampfross.engine.map.areas import pieces_of
from dampfross.engine.messages import number, percent, tr, trn

_NEAR_ENOUGH = 0.1
"""Of the fair share. A start is called uneven only if it is clearly further off than this."""
_WATCHED = Kind.ROUNDS, Kind.RUNS, Kind.NO_RACE, Kind.CITY_NEVER, Kind.UNFINISHED
_RISK = 0.05
_LEAST_GAMES = 30


class Outcome(StrEnum):
    FAIR = "fair"
    MENDED = "mended"
    FAILED = "failed"
    UNCLEAR = "unclear"
    UNTESTED = "untested"


class Change(NamedTuple):
    words: str
    hexes: tuple[Hex, ...] = ()


def changes(before: Map, after: Map) -> list[Change]:
    pairs = list(zip(before.cities, after.cities, strict=True))
    return [
        *_starts(before, after),
        *_numbers(pairs),
        *_places(before, after),
        *_bonuses(pairs),
    ]


def _starts(before: Map, after: Map) -> Iterator[Change]:
    old, new = ({it.name: it.at for it in map.start_cities} for map in (before, after))
    gone, come = [it for it in old if it not in new], [it for it in new if it not in old]
    for place, name in enumerate(come):
        if place < len(gone):
            words = tr("{new} is a start city in place of {old}.", new=name, old=gone[place])
            yield Change(words, (new[name], old[gone[place]]))
        else:
            yield Change(tr("{new} is a further start city.", new=name), (new[name],))
    for players, places in after.starts.items():
        if sorted(places) != sorted(before.starts.get(players, ())):
            counts = {it: places.count(it) for it in places}
            cities = [f"{it} ({n})" if n > 1 else it for it, n in counts.items()]
            yield Change(tr("{n} players begin in {cities}.", n=players, cities=cities))


def _numbers(pairs: list[tuple[City, City]]) -> Iterator[Change]:
    renumbered = []
    for old, new in pairs:
        if len(old.numbers) != len(new.numbers):
            words = trn(
                "{city} has {n} key number instead of {before}: {numbers}.",
                "{city} has {n} key numbers instead of {before}: {numbers}.",
                len(new.numbers),
                city=new.name,
                before=len(old.numbers),
                numbers=list(new.numbers),
            )
            yield Change(words, (new.at,))
        elif set(old.numbers) != set(new.numbers):
            renumbered.append(new)
    if renumbered:
        cities = [f"{it.name} ({', '.join(map(str, it.numbers))})" for it in renumbered]
        words = tr("To keep the regions compact, numbers also change in {cities}.", cities=cities)
        yield Change(words, tuple(it.at for it in renumbered))


def _places(before: Map, after: Map) -> Iterator[Change]:
    name_of = before.names.of
    for old, new in zip(before.cities, after.cities, strict=True):
        if old.at != new.at:
            ends = {"old": name_of(old.at), "new": name_of(new.at)}
            yield Change(
                tr("{city} moves from {old} to {new}.", city=new.name, **ends), (old.at, new.at)
            )
    level = [at for at in before.grid if before.symbol_at(at) != after.symbol_at(at)]
    for piece in map(sorted, pieces_of(before.layout, level)):
        hexes = [name_of(at) for at in piece]
        yield Change(
            tr("A pass opens through the mountains at {hexes}.", hexes=hexes), tuple(piece)
        )
    for it in after.crossings[len(before.crossings) :]:
        words = tr(
            "{name} can be built from {a} to {b}, for {n} points.",
            name=it.name,
            a=name_of(it.route[0]),
            b=name_of(it.route[-1]),
            n=it.points,
        )
        yield Change(words, it.route)


def _bonuses(pairs: list[tuple[City, City]]) -> Iterator[Change]:
    for old, new in pairs:
        if old.start_bonus == new.start_bonus or (old.start and not new.start):
            continue
        if new.start_bonus > 0:
            words = tr("Whoever begins in {city} gets {n}.", city=new.name, n=new.start_bonus)
        elif new.start_bonus:
            words = tr("Whoever begins in {city} pays {n}.", city=new.name, n=-new.start_bonus)
        else:
            words = tr("{city} has no start bonus any more.", city=new.name)
        yield Change(words, (new.at,))


def win_rates(results: Results, variant: int) -> dict[str, Estimate]:
    """By start, of those that have been dealt. Variant 0 is the map as it is."""
    tally = results.tallies[variant]
    return {it.name: tally[it] for it in tally.measures(Kind.START) if tally[it].games}


def figures(balancer: Balancer, variant: int) -> list[str]:
    """A line for each number of players."""
    lines = []
    for players, results in balancer.fresh.items():
        if rates := win_rates(results, variant):
            doubt = max(it.high - it.low for it in rates.values()) / 2
            lines.append(
                tr(
                    "{players} players: {rates}. Fair is {fair}; {games} games, so ±{doubt}.",
                    players=players,
                    rates=", ".join(f"{name} {percent(it.value)}" for name, it in rates.items()),
                    fair=percent(1 / players),
                    games=results.games,
                    doubt=number(100 * doubt, 0),
                )
            )
    return lines


def uneven_starts(balancer: Balancer, variant: int) -> list[str]:
    names, p_values = [], []
    for players, results in balancer.fresh.items():
        for name, rate in win_rates(results, variant).items():
            above = rate.value * players > 1
            limit = (1 + _NEAR_ENOUGH if above else 1 - _NEAR_ENOUGH) / players
            names.append(name)
            p_values.append(rate.p_value(limit, above))
    return list(dict.fromkeys(compress(names, holm(p_values, _RISK))))


def is_tested(balancer: Balancer) -> bool:
    return min((it.games for it in balancer.fresh.values()), default=0) >= _LEAST_GAMES


def verdict_on(balancer: Balancer, variant: int) -> list[str]:
    """Whether it is even, and for a mend what it costs the game."""
    if not is_tested(balancer):
        few = tr("Too few fresh games to judge by.")
        return [tr("Not yet tested on fresh seeds.") if balancer.is_searching else few]
    uneven = uneven_starts(balancer, variant)
    words = tr("Clearly uneven: {cities}.", cities=uneven)
    lines = [words if uneven else tr("No start is clearly uneven.")]
    if not variant:
        return lines
    none = tr("No cost shows in length, in runs without a race or in unlinked cities.")
    return lines + (costs(balancer, variant) or [none])


def costs(balancer: Balancer, variant: int) -> list[str]:
    watched = [
        (players, Difference(variant, it, results.pairings[variant - 1][it], True))
        for players, results in balancer.fresh.items()
        for it in results.pairings[variant - 1].columns
        if it.kind in _WATCHED and _matters(it, results)
    ]
    clear = holm([it.estimate.p_value(0, above=True) for _, it in watched], _RISK)
    return [
        tr(
            "The cost with {players} players: {what} is {after} instead of {before}.",
            players=players,
            **in_figures(it, balancer.fresh[players]),
        )
        for players, it in compress(watched, clear)
    ]


def _matters(measure: Measure, results: Results) -> bool:
    numbered = {it.name for it in results.tallies[0].board.map.numbered_cities}
    return measure.kind is not Kind.CITY_NEVER or measure.name in numbered


def outcome(balancer: Balancer) -> Outcome:
    """Of the first mend, or of the map itself if there is none."""
    if not is_tested(balancer):
        return Outcome.UNTESTED
    if not balancer.mends:
        is_fair = balancer.search.is_fair and not uneven_starts(balancer, 0)
        return Outcome.FAIR if is_fair else Outcome.FAILED
    if uneven_starts(balancer, 1):
        return Outcome.FAILED
    gain = sum(
        unfairness(it.tallies[0]) - unfairness(it.tallies[1]) for it in balancer.fresh.values()
    )
    return Outcome.MENDED if gain > 0 else Outcome.UNCLEAR


def headline(balancer: Balancer) -> str:
    match outcome(balancer):
        case Outcome.FAIR:
            return tr("This board is fair already. Nothing needs to change.")
        case Outcome.MENDED if not uneven_starts(balancer, 0):
            return tr(
                "No start of your map is clearly uneven, but the first mend came out more even. "
                "Either will do."
            )
        case Outcome.MENDED:
            return tr("The first mend evens out the starts, as far as the fresh games can tell.")
        case Outcome.FAILED if not balancer.mends:
            return tr("No mend was found. Allow more changes, lock less, or give it more time.")
        case Outcome.FAILED:
            return tr(
                "The board is still not fair with the first mend. Take it and balance again, "
                "allow more changes, or give it more time."
            )
        case Outcome.UNCLEAR:
            return tr("The fresh games show no gain from the first mend. More games may tell.")
    if not (balancer.running or balancer.is_searching):
        return tr("Too few fresh games to judge by.")
    return tr("The best so far:") if balancer.mends else tr("The bots are playing your map.")
