"""Mends of ferries, and with a new ferry or bridge."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice, product

from dampfross.engine.aids.mends.mend import Offer, index_of, nearest_hexes
from dampfross.engine.aids.mends.sheet import rename
from dampfross.engine.aids.own_rules import with_rules
from dampfross.engine.checks import Problem
from dampfross.engine.map import Hex, Map, find_territory
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.kinds.crossings import add_crossing
from dampfross.engine.map.kinds.ferries import FERRIES, add_ferry, find_route, is_shore
from dampfross.engine.map.territory import flood_land
from dampfross.engine.messages import Message

_LARGEST_ISLAND = 1500
_SHORES_TRIED = 4


def repair(map: Map, problem: Problem) -> Iterator[Offer]:
    index = index_of(problem)
    ferry = map.ferries[index]

    def rerouted() -> Iterator[Map]:
        shores = [
            islice(nearest_hexes(map, end, lambda at: is_shore(map, at)), _SHORES_TRIED)
            for end in ferry.ends
        ]
        for ends in product(*shores):
            with suppress(EditError):
                route = find_route(FERRIES.without(map, index), *ends)
                yield FERRIES.edit(map, index, route=route)

    if problem.pointer[2] == "name":
        yield from rename(map, problem)
    elif problem.pointer[2] == "length":
        title = Message("count-steps", "Let its steps be its length")
        yield title, lambda: [FERRIES.edit(map, index, length=None)]
    else:
        is_twin = "other" in problem.message.params
        if not is_twin and ferry.route and map.layout.distance(*ferry.ends) > 1:
            yield Message("reroute", "Find it a route from shore to shore"), rerouted
        else:
            title = Message("delete-ferry", "Delete the ferry {name}", name=ferry.name)
            yield title, lambda: [FERRIES.without(map, index)]


def lift_limits(map: Map, problem: Problem) -> Iterator[Offer]:
    title = Message("lift-limits", "Change the rules: no limits on ferries")
    yield title, lambda: [with_rules(map, "ferry", max_per_player=None, distinct_ports=None)]


def ferry_from_island(map: Map, at: Hex) -> Iterator[Offer]:
    """Offered if water alone parts `at` from a start city."""
    island = _island(map, at)
    starts = [city.at for city in map.start_cities if city.at not in island]

    def laid(add: Callable[[Map, Hex, Hex], Map]) -> Iterator[Map]:
        # Only the land with the most start cities is sure to be on the main network.
        lands, left = [], set(starts).difference(find_territory(map))
        while left:
            lands.append(flood_land(map, [min(left)]))
            left = left.difference(lands[-1], [min(left)])
        lands.sort(key=lambda land: -sum(start in land for start in starts))
        for land in lands:
            for ends in islice(_narrows(map, island, set(land)), _SHORES_TRIED):
                with suppress(EditError):
                    yield add(map, *ends)

    if starts and any(is_shore(map, it) for it in island):
        yield Message("lay-ferry", "Lay the shortest ferry there"), partial(laid, add_ferry)
        yield Message("lay-bridge", "Lay the shortest bridge there"), partial(laid, add_crossing)


def _island(map: Map, start: Hex) -> set[Hex]:
    """The land around `start`, whatever lies on its sides. Empty if it is very large."""
    island, queue = {start}, [start]
    for here in queue:
        fresh = [at for at in map.layout.neighbours(here) if at not in island and map.is_land(at)]
        island.update(fresh)
        queue += fresh
        if len(queue) > _LARGEST_ISLAND:
            return set()
    return island


def _narrows(map: Map, island: set[Hex], mainland: set[Hex]) -> Iterator[tuple[Hex, Hex]]:
    """Shores of the mainland, nearest over the water first, each with its port on the island."""
    port = {at: at for at in sorted(island)}
    queue = list(port)
    for here in queue:
        for there in map.layout.neighbours(here):
            if there not in port and (map.is_water(there) or there in mainland):
                port[there] = port[here]
                if there in mainland:
                    yield there, port[there]
                else:
                    queue.append(there)
