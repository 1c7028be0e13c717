"""The two ways to make land foreign: naming what a border encloses, and painting it."""

from collections.abc import Callable, Collection

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from dampfross.editor.base.canvas.tool import Mouse
from dampfross.editor.drawing.marks import mark_hexes
from dampfross.editor.editing.document.selection import ItemType
from dampfross.editor.editing.tools.base import MOST_OUTLINED, POINTED, REFUSED, SELECTED, EditTool
from dampfross.editor.editing.tools.brush import Brush
from dampfross.engine.map import Hex, Map, Point, Territory
from dampfross.engine.map.editing import tidy_name, unused_name
from dampfross.engine.map.kinds import countries
from dampfross.engine.map.territory import flood_land
from dampfross.engine.messages import tr


class _CountryTool(EditTool):
    kind = ItemType.COUNTRY

    def land_of(self, index: int) -> list[Hex]:
        name = self.map.countries[index].name
        return [at for at, owner in self.document.territory.items() if owner == name]

    def name_point(self, index: int) -> Point:
        land = self.land_of(index) or self.map.countries[index].at
        return self.map.layout.centre(countries.middle_of(self.map, land)) if land else (0, 0)

    def outline(self, painter: QPainter, land: Collection[Hex], colour: str, fill: bool) -> None:
        if len(land) <= MOST_OUTLINED:
            mark_hexes(painter, self.map.layout, land, colour, fill)


class CountryNamer(_CountryTool):
    _region: tuple[Map, Collection[Hex]] | None = None
    _naming: Hex | None = None

    def hint(self) -> str:
        return tr(
            "Click land beyond a border to name it as a foreign country. "
            "Double-click a country to rename it."
        )

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor

    def press(self, mouse: Mouse) -> None:
        self.document.settle()
        owner = self.document.exact_territory().get(mouse.hex)
        self.choose(countries.country_named(self.map, owner))
        if owner is None and mouse.left and self.map.is_land(mouse.hex):
            self._naming = at = mouse.hex
            point, prompt = self.map.layout.centre(at), tr("Name of the country")
            self.name_box.ask(point, "", prompt, lambda name: self._name(at, name))

    def double_click(self, mouse: Mouse) -> None:
        if self.chosen is not None and mouse.left:
            self.rename(mouse.point)
        else:
            self.press(mouse)

    def _name(self, at: Hex, name: str) -> bool:
        def follow() -> None:
            self.document.draft(self.map, self.document.exact_territory())
            self.choose(countries.country_named(self.map, tidy_name(name)))

        return not name.strip() or self.document.edit(
            tr("Name country"), lambda map: countries.name_country(map, at, name), follow
        )

    def paint(self, painter: QPainter) -> None:
        if self.chosen is not None:
            self.outline(painter, self.land_of(self.chosen), SELECTED, fill=True)
        at = self._naming if self.name_box.is_open and self.chosen is None else self.pointed
        if at is None or not self.map.is_land(at) or at in self.document.territory:
            return
        if not self._region or self._region[0] is not self.map or at not in self._region[1]:
            self._region = self.map, flood_land(self.map, [at])
        land = self._region[1]
        start = next((city for city in self.map.start_cities if city.at in land), None)
        if start is None:
            self.outline(painter, land, POINTED, fill=True)
        elif self.name_box.is_open:
            words = tr("No border parts this land from {city} yet.", city=start.name)
            self.say(painter, at, words, REFUSED)
        else:
            self.outline(painter, [at], POINTED, fill=False)


class CountryBrush(Brush, _CountryTool):
    """Paints the selected country, a new one if none is selected, or home land when erasing."""

    _before: Map
    _land_before: Callable[[], Territory]
    _name: str | None

    def hint(self) -> str:
        if self.choices.erasing:
            return tr("Drag to make foreign land home again. Right-click picks a country.")
        if self.chosen is None:
            return tr("Drag to paint a new foreign country. Right-click picks one that exists.")
        return tr(
            "{country}: drag to paint; its border follows. Right-click picks a country or home.",
            country=self.map.countries[self.chosen].name,
        )

    def pick(self, at: Hex) -> None:
        if self.map.is_land(at):
            self.choose(countries.country_named(self.map, self.document.exact_territory().get(at)))
            self.choices.choose_erasing(self.chosen is None)

    def begin(self) -> None:
        self._before, self._land_before = self.map, self.document.exact_territory_later()
        if self.choices.erasing:
            self._name = None
        elif self.chosen is not None:
            self._name = self.map.countries[self.chosen].name
        else:
            taken = [country.name for country in self.map.countries]
            self._name = unused_name(tr("Country"), taken, numbered=True)

    def dab(self, hexes: list[Hex]) -> None:
        """This builds on the territory as it is shown. `end` paints it all anew, and exactly."""
        land = self.document.territory
        self.document.draft(*countries.move_border(self.map, land, hexes, self._name))

    def _paint_anew(self, hexes: list[Hex], name: str | None) -> None:
        land = self._land_before()
        self.document.draft(*countries.paint_country(self._before, land, hexes, name))

    def end(self, hexes: list[Hex]) -> None:
        self._paint_anew(hexes, self._name)
        index = countries.country_named(self.map, self._name)
        self.choose(index)
        if index is None or countries.country_named(self._before, self._name) is not None:
            self.document.commit(tr("Paint country") if self._name else tr("Paint home land"))
            return
        self.name_box.ask(
            self.name_point(index),
            self.map.countries[index].name,
            tr("Name of the country"),
            lambda name: self._name_stroke(hexes, name),
            self.document.discard,
        )

    def _name_stroke(self, hexes: list[Hex], typed: str) -> bool:
        """Paint the stroke anew under the typed name, which may be that of an existing country."""
        name = tidy_name(typed) or self._name
        self._paint_anew(hexes, name)
        self.choose(countries.country_named(self.map, name))
        self.document.commit(tr("Paint country"))
        return True
