"""Bridges, tunnels, causeways and lines, and their edits."""

from contextlib import suppress
from dataclasses import replace

from dampfross.engine.map.areas import Area
from dampfross.engine.map.document import Map
from dampfross.engine.map.editing import EditError, tidy_name, unused_name
from dampfross.engine.map.features import MOUNTAIN, Crossing, Ferry, Structure
from dampfross.engine.map.hexes import Hex, reads_as_path
from dampfross.engine.map.kinds.base import Form, ItemKind, Relocation
from dampfross.engine.map.kinds.codecs import AS_IS, HEX, TEXT, Key, ListOf, Record, Scalar
from dampfross.engine.messages import Message, tr, trc

_POINTS_A_STEP = {
    Structure.BRIDGE: 3,
    Structure.TUNNEL: 3,
    Structure.CAUSEWAY: 2,
    Structure.LINE: 1,
}


class CrossingKind(ItemKind[Crossing]):
    noun, form, colour = "crossing", Form.ROUTE, "#4a3b2c"
    place_field = "route"

    def title(self) -> str:
        return tr("Crossing")

    def rename(self, map: Map, index: int, name: str) -> Map:
        if reads_as_path(tidy_name(name)):
            raise EditError(name_reads_as_path(tidy_name(name)))
        return super().rename(map, index, name)

    def finish_move(self, map: Map, move: Relocation, area: Area) -> tuple[Crossing, ...]:
        """A crossing that stayed behind follows its ends."""
        for index, crossing in enumerate(map.crossings):
            stayed = crossing.route and any(crossing is it for it in move.before.crossings)
            if stayed and not area.isdisjoint(crossing.ends):
                with suppress(EditError):
                    if len(ends := move.hexes(crossing.ends)) == 2:
                        route = straight_route(self.without(map, index), *ends)
                        map = self.edit(map, index, route=route)
        return super().finish_move(map, move, area)

    def describe_loss(self, n: int, names: list[object]) -> Message:
        return Message.counted(
            "lost-crossings", "the crossing {names}", "{n} crossings ({names})", n, names=names
        )


_OPTIONAL = Key(AS_IS, nullable=True)
CROSSINGS = CrossingKind(
    "crossings",
    Record(
        Crossing,
        name=TEXT,
        kind=Scalar(Structure, str),
        route=ListOf(HEX),
        points=_OPTIONAL,
        length=_OPTIONAL,
        fare=_OPTIONAL,
        toll=_OPTIONAL,
    ),
)


def structure_title(kind: Structure) -> str:
    return {
        Structure.BRIDGE: tr("Bridge"),
        Structure.TUNNEL: tr("Tunnel"),
        Structure.CAUSEWAY: tr("Causeway"),
        Structure.LINE: trc("crossing", "Line"),
    }[kind]


def name_reads_as_path(name: str) -> Message:
    return Message(
        "bad-crossing",
        "In a move, the name “{name}” would be read as a path of hexes. Give the crossing another.",
        name=name,
    )


def check_end(map: Map, at: Hex) -> None:
    if not map.is_land(at):
        raise EditError(Message("end-needs-land", "A crossing begins and ends on land."))


def straight_route(map: Map, start: Hex, end: Hex) -> tuple[Hex, ...]:
    """The route for a new crossing."""
    check_end(map, start)
    check_end(map, end)
    if start == end:
        raise EditError(Message("ends-same", "A crossing needs two different ends."))
    spans: list[Crossing | Ferry] = [*map.crossings, *map.ferries]
    for other in spans:
        if other.route and set(other.ends) == {start, end}:
            raise EditError(
                Message("ends-taken", "{name} joins these two hexes already.", name=other.name)
            )
    return _line(map, start, end)


def _line(map: Map, start: Hex, end: Hex) -> tuple[Hex, ...]:
    """Along the edge of the sheet, where a straight line would leave it at every second step."""
    last_row, last_column = map.grid.rows - 1, map.grid.columns - 1
    line = (
        Hex(min(max(row, 0), last_row), min(max(column, 0), last_column))
        for row, column in map.layout.line(start, end)
    )
    return tuple(dict.fromkeys(line))


def step_under(map: Map, route: tuple[Hex, ...], at: Hex) -> int | None:
    """Which hex of a route `at` stands for. Drawn straight, it also runs beside some others."""
    if at in route:
        return route.index(at)
    layout = map.layout
    for step, (before, after) in enumerate(zip(route, route[2:], strict=False), 1):
        if layout.adjacent(at, before) and layout.adjacent(at, after):
            return step
    return None


def likely_structure(map: Map, route: tuple[Hex, ...]) -> Structure:
    """By what lies between the ends."""
    between = route[1:-1]
    if not between or any(map.is_water(at) for at in between):
        return Structure.BRIDGE
    bored = (map.symbol_at(at) in {MOUNTAIN.symbol, *map.impassable_symbols} for at in between)
    return Structure.TUNNEL if any(bored) else Structure.LINE


def usual_points(kind: Structure, route: tuple[Hex, ...]) -> int:
    return _POINTS_A_STEP[kind] * max(len(route) - 1, 1)


def add_crossing(map: Map, start: Hex, end: Hex, kind: Structure | None = None) -> Map:
    """The new crossing is the last of the list, is to be built, and is named after a city near."""
    route = straight_route(map, start, end)
    kind = kind or likely_structure(map, route)
    near = (
        map.city_at(at)
        for reach in range(3)
        for it in (start, end)
        for at in map.layout.around(it, reach)
    )
    stem, taken = structure_title(kind), [it.name for it in map.crossings]
    if city := next(filter(None, near), None):
        stem = tr("{city} {structure}", city=tidy_name(city.name), structure=stem).strip()
    crossing = Crossing(unused_name(stem, taken), route, kind, usual_points(kind, route))
    return replace(map, crossings=(*map.crossings, crossing))


def drag_crossing(map: Map, index: int, step: int, to: Hex) -> Map:
    """Move one hex of a crossing's route: an end to other land, any other to bend it."""
    old = map.crossings[index].route
    if to == old[step]:
        return map
    if step in (0, len(old) - 1):
        ends = (to, old[-1]) if step == 0 else (old[0], to)
        route = straight_route(CROSSINGS.without(map, index), *ends)
    elif to not in map.grid:
        raise EditError(Message("route-off-sheet", "A crossing must stay on the sheet."))
    else:
        slack = 2 * map.layout.distance(old[step], to)
        head, tail = old[: max(step - slack, 0) + 1], old[min(step + slack, len(old) - 1) :]
        route = (*head, *_line(map, head[-1], to)[1:], *_line(map, to, tail[0])[1:], *tail[1:])
        if len(set(route)) < len(route):
            raise EditError(Message("route-crosses", "A crossing's route may not cross itself."))
    return CROSSINGS.edit(map, index, route=route)


def set_ready_built(map: Map, index: int, ready: bool) -> Map:
    crossing = map.crossings[index]
    if ready:
        return CROSSINGS.edit(map, index, points=None, fare=None)
    points = crossing.points or usual_points(crossing.kind, crossing.route)
    return CROSSINGS.edit(map, index, points=points)


def set_crossing_length(map: Map, index: int, length: int) -> Map:
    """A length equal to the number of steps is not written down, and so follows the route."""
    steps = len(map.crossings[index].route) - 1
    return CROSSINGS.edit(map, index, length=None if length == steps else length)
