"""Cities, and their edits. Those of their key numbers are in `edits.numbering`."""

from collections.abc import Sequence
from dataclasses import replace

from dampfross.engine.map.document import MAX_CITIES, Map
from dampfross.engine.map.editing import EditError, checked_name
from dampfross.engine.map.features import KEY_NUMBERS, City
from dampfross.engine.map.hexes import Hex
from dampfross.engine.map.kinds.base import Form, ItemKind, Paste, Relocation
from dampfross.engine.map.kinds.codecs import AS_IS, HEX, TEXT, ListOf, Record
from dampfross.engine.map.layout import Point
from dampfross.engine.messages import Message, some, tr

_MAX_NAME_OFFSET = 2000


class CityKind(ItemKind[City]):
    noun, form, colour = "city", Form.POINT, "#e05a10"
    is_place = True

    def title(self) -> str:
        return tr("City")

    def moved(self, item: City, move: Relocation) -> City | None:
        if item.name_offset and move.motion:
            dx, dy = item.name_offset
            item = replace(item, name_offset=name_offset(*move.motion.offset(dx / 100, dy / 100)))
        return super().moved(item, move)

    def merge(self, old: tuple[City, ...], paste: Paste) -> list[City]:
        check_city_count(len(old) + len(paste.piece.cities))
        return _renumbered(list(super().merge(old, paste)), old, paste.notes)

    def describe_loss(self, n: int, names: list[object]) -> Message:
        return Message.counted(
            "lost-cities", "the city {names}", "{n} cities ({names})", n, names=names
        )


CITIES = CityKind(
    "cities",
    Record(City, name=TEXT, at=HEX, numbers=ListOf(AS_IS), start=AS_IS, name_offset=ListOf(AS_IS)),
)


def city_on(map: Map, at: Hex) -> int | None:
    """The index of the city in this hex."""
    return next((index for index, city in enumerate(map.cities) if city.at == at), None)


def site_refusal(map: Map, at: Hex) -> Message | None:
    """Why no further city can stand in this hex, or None if one can."""
    if not map.is_land(at):
        return Message("city-needs-land", "A city must stand on land.")
    if other := map.city_at(at):
        return Message("site-taken", "{city} stands there already.", city=other.name)
    return None


def check_city_count(count: int) -> None:
    if count > MAX_CITIES:
        raise EditError(
            Message("too-many-cities", "A map can have at most {most} cities.", most=MAX_CITIES)
        )


def place_city(map: Map, at: Hex, name: str, numbers: tuple[int, ...] = ()) -> Map:
    """The new city is the last of the list."""
    check_city_count(len(map.cities) + 1)
    if refusal := site_refusal(map, at):
        raise EditError(refusal)
    name = checked_name(name, [city.name for city in map.cities])
    return replace(map, cities=(*map.cities, City(name, at, numbers)))


def move_city(map: Map, index: int, to: Hex) -> Map:
    if to != map.cities[index].at and (refusal := site_refusal(map, to)):
        raise EditError(refusal)
    return CITIES.edit(map, index, at=to)


def place_name(map: Map, index: int, offset: Point | None) -> Map:
    """Fix the middle of a city's name this far from the city, or with None leave it open."""
    return CITIES.edit(map, index, name_offset=offset and name_offset(*offset))


def name_offset(dx: float, dy: float) -> tuple[int, int]:
    """A distance in board units as a city keeps it.

    >>> name_offset(1.234, -50)
    (123, -2000)
    """
    x, y = (max(-_MAX_NAME_OFFSET, min(round(100 * it), _MAX_NAME_OFFSET)) for it in (dx, dy))
    return x, y


def _renumbered(new: Sequence[City], old: Sequence[City], notes: list[Message]) -> list[City]:
    """A key number that is taken gives way to the lowest free one, for as long as there is one."""
    taken = {number for city in old for number in city.numbers}
    used = taken.union(*(city.numbers for city in new))
    free = (number for number in KEY_NUMBERS if number not in used)
    cities, changes, short = [], [], []
    for city in new:
        if not taken.isdisjoint(city.numbers):
            offered = [next(free, None) if it in taken else it for it in city.numbers]
            numbers = sorted(it for it in offered if it is not None)
            city = replace(city, numbers=tuple(numbers))
            if gained := [it for it in numbers if it not in used]:
                changes.append(Message("gets", "{city} gets {new}", city=city.name, new=gained))
            if None in offered:
                short.append(city.name)
        cities.append(city)
    if changes:
        notes.append(
            Message("numbers-taken", "Other key numbers: {changes}.", changes=some(changes))
        )
    if short:
        notes.append(
            Message("numbers-used-up", "No key number is free for {names}.", names=some(short))
        )
    return cities
