"""Mends of crossings."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, product

from dampfross.engine.aids.mends.mend import Offer, index_of, nearest_hexes
from dampfross.engine.aids.mends.sheet import rename
from dampfross.engine.checks import Problem
from dampfross.engine.checks.crossings import LEAST, MAX_FIGURE
from dampfross.engine.map import Map
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.kinds.crossings import CROSSINGS, straight_route, usual_points
from dampfross.engine.messages import Message

_ENDS_TRIED = 3


def repair(map: Map, problem: Problem) -> Iterator[Offer]:
    index, key = index_of(problem), str(problem.pointer[2])
    crossing = map.crossings[index]

    def rerouted() -> Iterator[Map]:
        lands = [islice(nearest_hexes(map, end, map.is_land), _ENDS_TRIED) for end in crossing.ends]
        for ends in product(*lands):
            with suppress(EditError):
                route = straight_route(CROSSINGS.without(map, index), *ends)
                yield CROSSINGS.edit(map, index, route=route)

    if key == "name":
        yield from rename(map, problem)
    elif key in LEAST:
        figure = min(max(getattr(crossing, key), LEAST[key]), MAX_FIGURE)
        title = Message("change-number", "Change it to {number}", number=figure)
        yield title, lambda: [CROSSINGS.edit(map, index, **{key: figure})]
    elif "other" not in problem.message.params and crossing.route and len(set(crossing.ends)) == 2:
        yield Message("straighten", "Lay it straight from land to land"), rerouted
    else:
        title = Message("delete-crossing", "Delete {name}", name=crossing.name)
        yield title, lambda: [CROSSINGS.without(map, index)]


def idle_fare(map: Map, problem: Problem) -> Iterator[Offer]:
    index = index_of(problem)
    crossing = map.crossings[index]
    toll = crossing.fare if crossing.toll is None else crossing.toll
    title = Message("fare-as-toll", "Let it cost a toll of {n}, and no fare", n=toll)
    yield title, lambda: [CROSSINGS.edit(map, index, fare=None, toll=toll)]
    points = usual_points(crossing.kind, crossing.route)
    title = Message("give-points", "Let it be built, for {n} points", n=points)
    yield title, lambda: [CROSSINGS.edit(map, index, points=points)]
