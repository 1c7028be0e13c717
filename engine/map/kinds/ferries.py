"""Ferries, their routes over the water, and their edits."""

import heapq
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from dampfross.engine.map.areas import Area
from dampfross.engine.map.document import Map
from dampfross.engine.map.editing import EditError, unused_name
from dampfross.engine.map.features import Ferry
from dampfross.engine.map.hexes import Hex
from dampfross.engine.map.kinds.base import Form, ItemKind, Relocation
from dampfross.engine.map.kinds.codecs import AS_IS, HEX, TEXT, Key, ListOf, Record
from dampfross.engine.messages import Message, tr


class FerryKind(ItemKind[Ferry]):
    noun, form, colour = "ferry", Form.ROUTE, "#1f4d72"
    place_field = "route"

    def title(self) -> str:
        return tr("Ferry")

    def finish_move(self, map: Map, move: Relocation, area: Area) -> tuple[Ferry, ...]:
        """A ferry that stayed behind follows its ends, if water joins them."""
        for index, ferry in enumerate(map.ferries):
            stayed = ferry.route and any(ferry is it for it in move.before.ferries)
            if stayed and not area.isdisjoint(ferry.ends):
                with suppress(EditError):
                    if len(ends := move.hexes(ferry.ends)) == 2:
                        route = find_route(FERRIES.without(map, index), *ends)
                        map = FERRIES.edit(map, index, route=route)
        return super().finish_move(map, move, area)

    def describe_loss(self, n: int, names: list[object]) -> Message:
        return Message.counted(
            "lost-ferries", "the ferry {names}", "{n} ferries ({names})", n, names=names
        )


FERRIES = FerryKind(
    "ferries", Record(Ferry, name=TEXT, route=ListOf(HEX), length=Key(AS_IS, nullable=True))
)


def is_shore(map: Map, at: Hex) -> bool:
    return map.is_land(at) and any(map.is_water(other) for other in map.layout.neighbours(at))


def check_shore(map: Map, at: Hex) -> None:
    if not is_shore(map, at):
        raise EditError(Message("not-a-shore", "A ferry lands on a hex of land beside the water."))


def find_route(map: Map, start: Hex, end: Hex) -> tuple[Hex, ...]:
    """The shortest route for a new ferry between two shores; of several, the straightest."""
    check_shore(map, start)
    check_shore(map, end)
    if map.layout.distance(start, end) < 2:
        raise EditError(Message("shores-touch", "A ferry's two ends may not be neighbours."))
    for ferry in map.ferries:
        if ferry.route and set(ferry.ends) == {start, end}:
            raise EditError(
                Message("ferry-exists", "The ferry {name} links these shores.", name=ferry.name)
            )
    for crossing in map.crossings:
        if crossing.route and set(crossing.ends) == {start, end}:
            raise EditError(
                Message("ends-taken", "{name} joins these two hexes already.", name=crossing.name)
            )
    return tuple(_water_path(map, start, end))


def _water_path(map: Map, start: Hex, end: Hex, avoid: Collection[Hex] = ()) -> list[Hex]:
    layout = map.layout
    (x1, y1), (x2, y2) = layout.centre(start), layout.centre(end)
    came_from: dict[Hex, Hex] = {}
    # A*, by steps and then by how far the way strays from the straight line.
    queue = [(0, 0.0, 0, start, start)]
    while queue:
        _, strayed, steps, here, before = heapq.heappop(queue)
        if here in came_from:
            continue
        came_from[here] = before
        if here == end:
            way = [end]
            while way[-1] != start:
                way.append(came_from[way[-1]])
            return way[::-1]
        for there in layout.neighbours(here):
            if there == end or (map.is_water(there) and there not in avoid):
                x, y = layout.centre(there)
                aside = abs((x - x1) * (y2 - y1) - (y - y1) * (x2 - x1))
                least = steps + 1 + layout.distance(there, end)
                heapq.heappush(queue, (least, strayed + aside, steps + 1, there, here))
    raise EditError(
        Message("no-water-way", "No water leads from {start} to {end}.", start=start, end=end)
    )


def add_ferry(map: Map, start: Hex, end: Hex) -> Map:
    """The new ferry is the last of the list, and named after its ends."""
    route = find_route(map, start, end)
    ports = [_port_name(map, at) for at in (start, end)]
    name = unused_name("–".join(ports), [ferry.name for ferry in map.ferries])
    return replace(map, ferries=(*map.ferries, Ferry(name, route)))


def _port_name(map: Map, at: Hex) -> str:
    """The city there or beside it, or else the hex."""
    cities = (map.city_at(it) for it in (at, *map.layout.neighbours(at)))
    return next((it.name for it in cities if it), map.names.of(at))


def drag_route(map: Map, index: int, step: int, to: Hex) -> Map:
    """Move one hex of a ferry's route: an end to another shore, any other through the water.

    The further a hex is pulled, the more of the route follows it; bends beyond that stay.
    """
    ferry = map.ferries[index]
    old, last = ferry.route, len(ferry.route) - 1
    if to == old[step]:
        return map
    if step in (0, last):
        ends = (to, old[last]) if step == 0 else (old[0], to)
        route = find_route(FERRIES.without(map, index), *ends)
    elif not map.is_water(to):
        raise EditError(Message("route-needs-water", "Between its ends a ferry stays on water."))
    else:
        slack = 2 * map.layout.distance(old[step], to)
        head, tail = old[: max(step - slack, 0) + 1], old[min(step + slack, last) :]
        there = _water_path(map, head[-1], to, {*head, *tail})
        onward = _water_path(map, to, tail[0], {*head, *there, *tail})
        route = (*head, *there[1:], *onward[1:], *tail[1:])
        if len(set(route)) < len(route):
            raise EditError(Message("route-crosses", "A ferry's route may not cross itself."))
    return FERRIES.edit(map, index, route=route)


def set_ferry_length(map: Map, index: int, length: int) -> Map:
    """A length equal to the number of steps is not written down, and so follows the route."""
    ferry = map.ferries[index]
    if length == ferry.distance:
        return map
    written = None if length == len(ferry.route) - 1 else length
    return FERRIES.edit(map, index, length=written)
