"""Ferries and their routes."""

from collections.abc import Iterator
from itertools import pairwise

from dampfross.engine.checks.problem import Pointer, Problem, error
from dampfross.engine.checks.terrain import is_off_board
from dampfross.engine.map import Ferry, Map, Side
from dampfross.engine.messages import Message, some


def check_ferries(map: Map) -> Iterator[Problem]:
    by_ends: dict[Side, Ferry] = {}
    for index, ferry in enumerate(map.ferries):
        if ferry.length is not None and ferry.length < 1:
            message = Message(
                "bad-ferry", "Give the ferry {name} a length of at least 1.", name=ferry.name
            )
            yield error(message, ("ferries", index, "length"), ferry.route)
        pointer = ("ferries", index, "route")
        faults = list(_route(map, ferry, pointer))
        yield from faults
        if faults:
            continue
        ends = Side.between(*ferry.ends)
        if ends in by_ends:
            message = Message(
                "bad-ferry",
                "The ferries {other} and {name} both run between {one} and {two}. "
                "Delete one, or let it end elsewhere.",
                other=by_ends[ends].name,
                name=ferry.name,
                one=ends.a,
                two=ends.b,
            )
            yield error(message, pointer, ferry.route)
        by_ends.setdefault(ends, ferry)


def _route(map: Map, ferry: Ferry, pointer: Pointer) -> Iterator[Problem]:
    name, route = ferry.name, ferry.route
    if outside := [at for at in route if is_off_board(map, at)]:
        message = Message(
            "off-map",
            "The ferry {name} leaves the board at {hexes}. Change its route.",
            name=name,
            hexes=some(outside),
        )
        yield error(message, (*pointer, route.index(outside[0])), outside)
        return
    if len(route) < 2 or map.layout.distance(*ferry.ends) < 2:
        message = Message(
            "bad-ferry",
            "The ferry {name} goes nowhere. Its ends must be two different hexes that are not "
            "neighbours, with water between them.",
            name=name,
        )
        yield error(message, pointer, route)
        return
    for step, (here, there) in enumerate(pairwise(route), start=1):
        if not map.layout.adjacent(here, there):
            message = Message(
                "bad-ferry",
                "The ferry {name} jumps from {here} to {there}, which are not neighbours. "
                "List every hex of its route.",
                name=name,
                here=here,
                there=there,
            )
            yield error(message, (*pointer, step), [here, there])
            return
    if afloat := [at for at in ferry.ends if map.is_water(at)]:
        message = Message(
            "bad-ferry",
            "The ferry {name} ends in the water at {hexes}. Both its ends must be on land.",
            name=name,
            hexes=afloat,
        )
        yield error(message, (*pointer, route.index(afloat[0])), afloat)
    if barred := [at for at in route if map.symbol_at(at) in map.impassable_symbols]:
        message = Message(
            "bad-ferry",
            "The ferry {name} touches impassable terrain at {hexes}. Change its route.",
            name=name,
            hexes=some(barred),
        )
        yield error(message, (*pointer, route.index(barred[0])), barred)
    if aground := [at for at in route[1:-1] if map.is_land(at)]:
        message = Message(
            "bad-ferry",
            "The ferry {name} runs over land at {hexes}. Keep it on water between its ends.",
            name=name,
            hexes=some(aground),
        )
        yield error(message, (*pointer, route.index(aground[0])), aground)
