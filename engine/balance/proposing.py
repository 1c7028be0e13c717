"""Which edits are worth games: those that the model expects most of, for their size."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from dampfross.engine.balance.edits import Edits, with_compact_regions
from dampfross.engine.balance.scope import Lever, Scope
from dampfross.engine.balance.strength import Strengths, unevenness
from dampfross.engine.balance.territory_model import TerritoryModel
from dampfross.engine.checks import check_map
from dampfross.engine.map import Map
from dampfross.engine.rules import Rules

_PER_SIZE = 0.01
"""How much unevenness an edit must take away for each unit of its size."""
_START, _OBSCURE, _PASS, _CROSSING = 2.5, 5, 1.5, 2
"""Sizes, where moving one number or one town is 1. A start that nobody knows adds `_OBSCURE`."""
_DOUBT = 0.5
"""The share of a guess's likely error that counts against it. The rest may as well be a gain."""
_MOST_STEPS = 4
_OF_THE_LAND = Lever.PASSES, Lever.CROSSINGS


class Proposal(NamedTuple):
    map: Map
    guess: Strengths
    size: float


def cost(strengths: Strengths, size: float) -> float:
    """The lower, the better a board."""
    doubt = np.mean([it.odds**2 * it.variance.mean() for it in strengths.values()])
    return float(np.hypot(unevenness(strengths), _DOUBT * np.sqrt(doubt))) + _PER_SIZE * size


def propose(
    original: Map,
    rules: Rules,
    scope: Scope,
    anchor: tuple[Map, Strengths],
    levers: frozenset[Lever],
    count: int,
) -> list[Proposal]:
    """Up to `count` ways on from the `anchor`, each by a few edits and with another first one."""
    model = TerritoryModel(anchor[0], rules, anchor[1])
    edits, codes = Edits(original, scope, model), {it.code for it in check_map(original, rules)}

    def steps_from(map: Map, levers: set[Lever]) -> list[Proposal]:
        maps = (it for lever in sorted(levers) for it in edits.of(map, lever))
        steps = [Proposal(it, model.foresee(it), size_of(original, it)) for it in maps]
        return sorted(steps, key=lambda it: cost(it.guess, it.size))

    def finished(step: Proposal) -> Proposal | None:
        map = with_compact_regions(original, step.map, scope)
        is_sound = map and all(it.code in codes for it in check_map(map, rules))
        return step._replace(map=map) if map and is_sound else None

    found = []
    present = cost(anchor[1], size_of(original, anchor[0]))
    # Looking at other land takes long, so that is done for the first edit only.
    further = (levers | scope.levers & {Lever.NUMBERS}).difference(_OF_THE_LAND)
    for first in steps_from(anchor[0], set(levers))[: 4 * count]:
        if not (best := finished(first)):
            continue
        for _ in range(_MOST_STEPS - 1):
            to_beat = cost(best.guess, best.size)
            better = (
                it
                for it in steps_from(best.map, set(further))[:8]
                if cost(it.guess, it.size) < to_beat
            )
            if not (step := next(filter(None, map(finished, better)), None)):
                break
            best = step
        found.append(best)
        if len(found) == count:
            break
    return [it for it in found if cost(it.guess, it.size) < present]


def size_of(original: Map, map: Map) -> float:
    """How far `map` is from being the designer's own."""
    size: float = _CROSSING * (len(map.crossings) - len(original.crossings))
    size += sum(original.starts.get(n) != it for n, it in map.starts.items()) / 2
    if map.terrain != original.terrain:
        size += (
            _PASS * sum(a != b for a, b in zip(original.symbols, map.symbols, strict=True)) ** 0.5
        )
    for old, new in zip(original.cities, map.cities, strict=True):
        if new is not old:
            size += (new.at != old.at) + max(len(new.numbers) - len(old.numbers), 0)
            if new.start and not old.start:
                size += _START + _OBSCURE * (1 - fame(original)[new.name])
    return size


def fame(map: Map) -> dict[str, float]:
    """By city, from 0 to 1: the share of the others that are less known.

    On a draft that goes by the atlas, and elsewhere by how many key numbers they have.
    """
    return _fame(map.projection is not None, tuple((it.name, len(it.numbers)) for it in map.cities))


@lru_cache(maxsize=4)
def _fame(is_real: bool, cities: tuple[tuple[str, int], ...]) -> dict[str, float]:
    known = _importance() if is_real else {}
    ranks = {name: (known.get(name, 0), numbers) for name, numbers in cities}
    return {
        name: sum(it < own for it in ranks.values()) / len(ranks) for name, own in ranks.items()
    }


@cache
def _importance() -> dict[str, float]:
    """By name, that of the best-known town that has it."""
    from dampfross.engine.geo.atlas import towns

    atlas = towns()
    rising = np.argsort(atlas.importance).tolist()
    importance = atlas.importance.tolist()
    return {name: importance[n] for n in rising for name in atlas.lines[n].split("\t")}
