"""What is doubtful in a reading, as questions. Each takes a typed answer."""

import re
from abc import ABC, abstractmethod
from collections.abc import Container
from dataclasses import dataclass
from typing import ClassVar

from dampfross.engine.map import VOID, Hex, Map, Side, Territory
from dampfross.engine.map.editing import EditError, tidy_name
from dampfross.engine.map.edits.items import remove_item, rename_item
from dampfross.engine.map.edits.numbering import parse_numbers, with_shared_numbers
from dampfross.engine.map.edits.painting import paint_terrain, paintable_terrains
from dampfross.engine.map.edits.resizing import take_off
from dampfross.engine.map.features import Doubt, Topic
from dampfross.engine.map.kinds.cities import CITIES, city_on
from dampfross.engine.map.kinds.countries import keep_countries, remove_country
from dampfross.engine.map.kinds.lines import BORDERS
from dampfross.engine.map.kinds.rivers import draw_river, erase_river
from dampfross.engine.map.kinds.terrains import terrain_title
from dampfross.engine.map.kinds.underlay import settle
from dampfross.engine.messages import Message, tr
from dampfross.engine.tracing.countries import with_countries
from dampfross.engine.tracing.lines import ways_on
from dampfross.engine.tracing.readings import doubtful_hexes, reading_of, with_reading


@dataclass(frozen=True)
class Question(ABC):
    map: Map
    at: tuple[Hex, ...]
    topics: tuple[Topic, ...]

    span: ClassVar[float]
    """How many hexes of the picture it takes to judge it."""

    @property
    @abstractmethod
    def words(self) -> str: ...

    @property
    @abstractmethod
    def reading(self) -> str:
        """The answer that the map has now."""

    @property
    @abstractmethod
    def choices(self) -> dict[str, str]:
        """By their titles, the answers that need no typing."""

    @abstractmethod
    def _corrected(self, territory: Territory, text: str) -> Map: ...

    def answered(self, territory: Territory, text: str) -> Map:
        """The map without this doubt. Raises `EditError` if the answer makes no sense."""
        text = tidy_name(text)
        text = next(
            (it for title, it in self.choices.items() if title.lower() == text.lower()), text
        )
        map = self.map if text == self.reading else self._corrected(territory, text)
        return self._closed(map)

    def _closed(self, map: Map) -> Map:
        own = [Doubt(it, self.at) for it in self.topics]
        return with_reading(map, doubts=tuple(it for it in reading_of(map).doubts if it not in own))

    def _chosen(self, text: str) -> int:
        """The place among the `choices` of the first that begins like this."""
        titles = [it.casefold() for it in self.choices]
        fitting = [it for it in titles if text and it.startswith(text.casefold())]
        if not fitting:
            raise EditError(
                Message(
                    "no-such-answer", "Type one of these: {answers}.", answers=list(self.choices)
                )
            )
        return titles.index(text.casefold() if text.casefold() in titles else fitting[0])


class CityQuestion(Question):
    span = 7

    @property
    def words(self) -> str:
        if Topic.CITY in self.topics:
            return tr("This may be a city. Give its name and key numbers.")
        if Topic.NUMBERS not in self.topics:
            return tr("Check this city's name.")
        if Topic.NAME not in self.topics:
            return tr("Check this city's key numbers.")
        return tr("Check this city's name and key numbers.")

    @property
    def reading(self) -> str:
        city = self.map.cities[self._index]
        return " ".join([city.name, *map(str, city.numbers)])

    @property
    def choices(self) -> dict[str, str]:
        return {tr("No city"): "", tr("No key number"): "-"}

    @property
    def _index(self) -> int:
        index = city_on(self.map, self.at[0])
        assert index is not None
        return index

    def _corrected(self, territory: Territory, text: str) -> Map:
        """A name alone keeps the numbers, and numbers alone keep the name."""
        map, index = self.map, self._index
        if not text:
            return with_shared_numbers(remove_item(map, CITIES.key, index))
        city = map.cities[index]
        name, digits = _name_and_numbers(text, city.name)
        numbers = () if digits == "-" else tuple(sorted(set(parse_numbers(digits)))) or city.numbers
        map = CITIES.edit(
            rename_item(map, CITIES.key, index, name or city.name), index, numbers=numbers
        )
        # Boards do share numbers, but more often the other city was misread.
        gained = set(numbers) - set(city.numbers)
        rivals = (
            Doubt(Topic.NUMBERS, (it.at,)) for it in self.map.cities if gained & {*it.numbers}
        )
        doubts = tuple(dict.fromkeys([*rivals, *reading_of(map).doubts]))
        return with_reading(with_shared_numbers(map), doubts=doubts)


class SideQuestion(Question):
    span = 4

    @property
    def words(self) -> str:
        return tr("What runs along this side?")

    @property
    def reading(self) -> str:
        side = Side.between(*self.at)
        return [*self.choices][(side in self.map.river_sides) + 2 * (side in self.map.border_sides)]

    @property
    def choices(self) -> dict[str, str]:
        return {it: it for it in (tr("Nothing"), tr("River"), tr("Border"), tr("Both"))}

    def _corrected(self, territory: Territory, text: str) -> Map:
        sides, (is_border, is_river) = [Side.between(*self.at)], divmod(self._chosen(text), 2)
        map = draw_river(self.map, sides) if is_river else erase_river(self.map, sides)
        if not is_border:
            return BORDERS.erase(map, sides)
        before, map = ways_on(map, map.borders), BORDERS.draw(map, sides)
        further = (Doubt(Topic.SIDE, it) for it in ways_on(map, map.borders) if it not in before)
        doubts = tuple(dict.fromkeys([*further, *reading_of(map).doubts]))
        return with_countries(with_reading(map, doubts=doubts))


class CountryQuestion(Question):
    span = 22

    @property
    def words(self) -> str:
        return tr("This land seems foreign. Check its name.")

    @property
    def reading(self) -> str:
        return self.map.countries[self._index].name

    @property
    def choices(self) -> dict[str, str]:
        return {tr("Home land"): ""}

    @property
    def _index(self) -> int:
        return next(n for n, it in enumerate(self.map.countries) if self.at[0] in it.at)

    def _corrected(self, territory: Territory, text: str) -> Map:
        if not text:
            return remove_country(self.map, territory, self._index)
        return rename_item(self.map, "countries", self._index, text)


class TerrainQuestion(Question):
    span = 4

    @property
    def words(self) -> str:
        return tr("Which terrain is this hex?")

    @property
    def reading(self) -> str:
        return terrain_title(self.map.terrain_by_symbol[self.map.symbol_at(self.at[0])])

    @property
    def choices(self) -> dict[str, str]:
        return {it: it for it in self._symbols}

    @property
    def _symbols(self) -> dict[str, str]:
        return {terrain_title(it): it.symbol for it in (*paintable_terrains(self.map), VOID)}

    def _corrected(self, territory: Territory, text: str) -> Map:
        symbol = [*self._symbols.values()][self._chosen(text)]
        if symbol == VOID.symbol:
            return take_off(self.map, territory, self.at).map
        return keep_countries(paint_terrain(self.map, self.at, symbol), territory, self.at)

    def _closed(self, map: Map) -> Map:
        return settle(map, self.at)


def _name_and_numbers(text: str, present: str) -> tuple[str, str]:
    """Only the name that the city has may hold digits. In any other they are a slip."""
    match = re.fullmatch(rf"({re.escape(present)}|\D*?)(?:(?:^|[\s,]+)(\d[-–\d\s,;/]*|-))?", text)
    if not match:
        raise EditError(
            Message(
                "no-such-answer",
                "Type the name, a blank and the key numbers, as in “Wien 11-14”. "
                "For a name with digits, use the Cities tool.",
            )
        )
    return match[1], match[2] or ""


def questions(map: Map, abroad: Container[Hex] = ()) -> list[Question]:
    """Cities, sides, countries, hexes, and last the hexes `abroad`.

    What has left the map is no longer asked.
    """
    cities: dict[Hex, list[Topic]] = {}
    sides: list[Question] = []
    countries: list[Question] = []
    for doubt in reading_of(map).doubts:
        first, *others = doubt.at
        if doubt.about is Topic.SIDE:
            if (
                others
                and others[0] in map.layout.neighbours(first)
                and all(map.is_on_board(it) for it in doubt.at)
            ):
                sides.append(SideQuestion(map, doubt.at, (doubt.about,)))
        elif others:
            continue
        elif doubt.about is Topic.COUNTRY:
            if any(first in it.at for it in map.countries):
                countries.append(CountryQuestion(map, doubt.at, (doubt.about,)))
        elif map.city_at(first):
            cities.setdefault(first, []).append(doubt.about)
    return [
        *(CityQuestion(map, (at,), tuple(topics)) for at, topics in cities.items()),
        *sides,
        *countries,
        *(
            TerrainQuestion(map, (at,), (Topic.TERRAIN,))
            for at in sorted(doubtful_hexes(map), key=abroad.__contains__)
            if at in map.grid
        ),
    ]


def accept_all(map: Map) -> Map:
    """Nobody has looked at them, so a later reading may still change the hexes."""
    return with_reading(map, doubts=(), hexes=tuple(it.lower() for it in reading_of(map).hexes))
