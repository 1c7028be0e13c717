"""Crossings and their routes."""

from collections.abc import Iterator
from itertools import pairwise

from dampfross.engine.checks.problem import Pointer, Problem, error, warning
from dampfross.engine.map import Crossing, Map
from dampfross.engine.messages import Message, some

MAX_FIGURE = 9999
LEAST = {"points": 1, "length": 1, "fare": 0, "toll": 0}


def check_crossings(map: Map) -> Iterator[Problem]:
    by_ends = {frozenset(it.ends): it.name for it in map.ferries if it.route}
    for index, crossing in enumerate(map.crossings):
        yield from _figures(crossing, ("crossings", index))
        pointer = ("crossings", index, "route")
        if fault := _route(map, crossing, pointer):
            yield fault
        elif (ends := frozenset(crossing.ends)) in by_ends:
            message = Message(
                "bad-crossing",
                "{other} and {name} both join {one} and {two}. Delete one, or move an end.",
                other=by_ends[ends],
                name=crossing.name,
                one=crossing.ends[0],
                two=crossing.ends[1],
            )
            yield error(message, pointer, crossing.route)
        else:
            by_ends[ends] = crossing.name


def _figures(crossing: Crossing, pointer: Pointer) -> Iterator[Problem]:
    for key, least in LEAST.items():
        if (figure := getattr(crossing, key)) is not None and not least <= figure <= MAX_FIGURE:
            message = Message(
                "bad-crossing",
                "“{key}” of {name} must be from {least} to {most}.",
                key=key,
                name=crossing.name,
                least=least,
                most=MAX_FIGURE,
            )
            yield error(message, (*pointer, key), crossing.route)
    if crossing.points is None and crossing.fare is not None:
        message = Message(
            "idle-fare",
            "{name} is ready-built, so nobody owns it and its fare is never paid. Make that its "
            "toll, or say how many points it takes to build.",
            name=crossing.name,
        )
        yield warning(message, (*pointer, "fare"), crossing.route)


def _route(map: Map, crossing: Crossing, pointer: Pointer) -> Problem | None:
    name, route = crossing.name, crossing.route
    if outside := [at for at in route if at not in map.grid]:
        message = Message(
            "off-map",
            "{name} leaves the sheet at {hexes}. Change its route.",
            name=name,
            hexes=some(outside),
        )
        return error(message, (*pointer, route.index(outside[0])), outside)
    if len(route) < 2 or route[0] == route[-1]:
        message = Message(
            "bad-crossing", "{name} goes nowhere. Its ends must be two different hexes.", name=name
        )
        return error(message, pointer, route)
    for step, (here, there) in enumerate(pairwise(route), start=1):
        if not map.layout.adjacent(here, there):
            message = Message(
                "bad-crossing",
                "{name} jumps from {here} to {there}, which are not neighbours. "
                "List every hex of its route.",
                name=name,
                here=here,
                there=there,
            )
            return error(message, (*pointer, step), [here, there])
    if afloat := [at for at in crossing.ends if not map.is_land(at)]:
        message = Message(
            "bad-crossing",
            "{name} ends at {hexes}, where no track can be. Both its ends must be on land.",
            name=name,
            hexes=afloat,
        )
        return error(message, (*pointer, route.index(afloat[0])), afloat)
    return None
