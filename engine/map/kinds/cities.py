"""Cities, and their edits. Those of their key numbers are in `edits.numbering`."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from dampfross.engine.map.areas import Area, pieces_of
from dampfross.engine.map.document import MAX_CITIES, Map
from dampfross.engine.map.editing import EditError, checked_name
from dampfross.engine.map.features import KEY_NUMBERS, City
from dampfross.engine.map.hexes import Hex
from dampfross.engine.map.kinds.base import Cut, Form, ItemKind, Kind, Paste, Relocation
from dampfross.engine.map.kinds.codecs import AS_IS, HEX, TEXT, Key, ListOf, Record
from dampfross.engine.map.layout import Point
from dampfross.engine.map.motion import Motion
from dampfross.engine.messages import Message, some, tr

_MAX_NAME_OFFSET = 2000


class CityKind(ItemKind[City]):
    noun, form, colour = "city", Form.POINT, "#e05a10"
    is_place = True

    def title(self) -> str:
        return tr("City")

    def hexes_of(self, item: City) -> Sequence[Hex]:
        return item.hexes

    def lies_within(self, item: City, area: Area) -> bool:
        """A city goes along with its main hex, and keeps its shape."""
        return item.at in area

    def moved(self, item: City, move: Relocation) -> City | None:
        """It is lost only with all its hexes."""
        if item.name_offset and move.motion:
            dx, dy = item.name_offset
            item = replace(item, name_offset=name_offset(*move.motion.offset(dx / 100, dy / 100)))
        hexes = move.hexes(item.hexes)
        return replace(item, at=hexes[0], also=hexes[1:]) if hexes else None

    def paste(self, map: Map, paste: Paste) -> tuple[City, ...]:
        """A city that is covered only in part gives up those hexes."""
        covered = paste.area.union(self.hexes(paste.piece))
        cities = (
            it if covered.isdisjoint(it.also) else _with_hexes(map, it, set(it.also) - covered)
            for it in map.cities
        )
        pasted = super().paste(replace(map, cities=tuple(cities)), paste)
        old = pasted[: len(pasted) - len(paste.piece.cities)]
        return *old, *_renumbered(pasted[len(old) :], old, map.shared_numbers, paste)

    def merge(self, old: tuple[City, ...], paste: Paste) -> list[City]:
        check_city_count(len(old) + len(paste.piece.cities))
        return list(super().merge(old, paste))

    def describe_loss(self, n: int, names: list[object]) -> Message:
        return Message.counted(
            "lost-cities", "the city {names}", "{n} cities ({names})", n, names=names
        )


class SharedNumbersKind(Kind[tuple[int, ...]]):
    """It comes after the cities in `KINDS`, since pasting may give those other numbers."""

    def copy(self, map: Map, cut: Cut) -> tuple[int, ...]:
        carried = {number for city in CITIES.copy(map, cut) for number in city.numbers}
        return tuple(it for it in map.shared_numbers if it in carried)

    def paste(self, map: Map, paste: Paste) -> tuple[int, ...]:
        numbers = (paste.renumbered.get(it, it) for it in paste.piece.shared_numbers)
        return tuple(dict.fromkeys([*map.shared_numbers, *filter(None, numbers)]))


CITIES = CityKind(
    "cities",
    Record(
        City,
        name=TEXT,
        at=HEX,
        also=ListOf(HEX),
        numbers=ListOf(AS_IS),
        bonus=Key(AS_IS, nullable=True),
        start=AS_IS,
        start_bonus=AS_IS,
        name_offset=ListOf(AS_IS),
    ),
)
SHARED_NUMBERS = SharedNumbersKind("shared_numbers", ListOf(AS_IS))


def city_on(map: Map, at: Hex) -> int | None:
    """The index of the city in this hex."""
    return next((index for index, city in enumerate(map.cities) if at in city.hexes), None)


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
    """Its main hex goes `to` there, and the others along with it."""
    city = map.cities[index]
    if to == city.at:
        return map
    hexes = tuple(Motion(map.layout, map.layout).sending(city.at, to)(at) for at in city.hexes)
    others = CITIES.without(map, index)
    for at in hexes:
        if refusal := site_refusal(others, at):
            raise EditError(refusal)
    return CITIES.edit(map, index, at=to, also=hexes[1:])


def toggle_city_hex(map: Map, index: int, at: Hex) -> Map:
    """Take the hex from the city if it has it, or else add it. The city stays in one piece."""
    city = map.cities[index]
    hexes = [it for it in city.hexes if it != at]
    if at not in city.hexes:
        if refusal := site_refusal(map, at):
            raise EditError(refusal)
        hexes.append(at)
    if not hexes:
        raise EditError(Message("last-hex", "A city needs at least one hex."))
    if len(pieces_of(map.layout, hexes)) > len(pieces_of(map.layout, city.hexes)):
        raise EditError(
            Message("city-apart", "The hexes of {city} must stay in one piece.", city=city.name)
        )
    return CITIES.edit(map, index, at=hexes[0], also=tuple(hexes[1:]))


def keep_hexes(map: Map, index: int, kept: Collection[Hex]) -> Map:
    """Of a city's further hexes, only those stay that are `kept` and hang together with it."""
    return CITIES.edit(map, index, also=_with_hexes(map, map.cities[index], kept).also)


def _with_hexes(map: Map, city: City, kept: Collection[Hex]) -> City:
    piece = pieces_of(map.layout, [city.at, *kept])[0] - {city.at}
    return replace(city, also=tuple(dict.fromkeys(at for at in city.also if at in piece)))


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


def _renumbered(
    new: Sequence[City], old: Sequence[City], shared: Collection[int], paste: Paste
) -> list[City]:
    """A key number that is taken gives way to the lowest free one, for as long as there is one."""
    carried = {number for city in old for number in city.numbers}
    taken, used = carried.difference(shared), carried.union(*(city.numbers for city in new))
    free = (number for number in KEY_NUMBERS if number not in used)
    cities, changes, short, notes = [], [], [], paste.notes
    for city in new:
        if not taken.isdisjoint(city.numbers):
            for number in city.numbers:
                if number in taken and number not in paste.renumbered:
                    paste.renumbered[number] = next(free, None)
            offered = [paste.renumbered.get(it, it) for it in city.numbers]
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
