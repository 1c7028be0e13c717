"""Tints the board by what it costs to build to each hex from one city."""

from PySide6.QtCore import QObject, Signal

from dampfross.editor.base.plain_text import shortened
from dampfross.editor.editing.document.selection import Kind
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.tools.way_finder import WayFinder
from dampfross.editor.features.aids.city_rows import alphabetical
from dampfross.editor.features.aids.cost_bands import CostBands
from dampfross.editor.features.aids.cost_legend import CostLegend
from dampfross.engine.map import City, Hex
from dampfross.engine.messages import tr, trn


class CostOverlay(QObject):
    toggled = Signal()

    def __init__(self, page: MapPage) -> None:
        super().__init__(page)
        self._page, self._document, self._canvas = page, page.document, page.canvas
        self._city: City | None = None
        self._listed: list[City] = []
        self._bands: CostBands | None = None
        self._hovered: Hex | None = None
        self.finder = WayFinder(page.document, self)
        self.finder.changed.connect(self._show_ways)
        self.legend = CostLegend(page.canvas)
        self.legend.cross.clicked.connect(self.toggle)
        self.legend.city.activated.connect(self._choose)
        self._document.reviewed.connect(self._follow_city)
        self._canvas.hovered.connect(self._hover)

    @property
    def is_on(self) -> bool:
        return self._city is not None

    def toggle(self) -> None:
        """It begins with the selected city, or else with a start city."""
        map, chosen = self._document.map, self._document.chosen(Kind.CITY)
        if self.is_on:
            self._show_from(None)
        elif not map.cities:
            self._page.notice.say(tr("Place some cities first."))
            self.toggled.emit()
        else:
            self._show_from(
                (map.start_cities or map.cities)[0] if chosen is None else map.cities[chosen]
            )

    def _choose(self, row: int) -> None:
        self._show_from(self._listed[row])
        self._canvas.setFocus()

    def _follow_city(self) -> None:
        """The city may have been moved, renamed or deleted."""
        if was := self._city:
            cities = self._document.map.cities
            same = [it for it in cities if it.name == was.name or it.at == was.at]
            self._show_from(
                max(same, key=lambda it: (it.name == was.name, it.at == was.at), default=None)
            )

    def _show_from(self, city: City | None) -> None:
        self._city = city
        if city:
            self._list_cities(city)
            self.legend.show_in_corner()
        else:
            self.legend.hide()
        self.finder.measure_from(city.at if city else None)
        self.toggled.emit()

    def _list_cities(self, chosen: City) -> None:
        listed = sorted(self._document.map.cities, key=lambda it: alphabetical(it.name))
        if listed != self._listed:
            self._listed = listed
            self.legend.city.clear()
            self.legend.city.addItems([shortened(it.name) for it in listed])
        self.legend.city.setCurrentIndex(listed.index(chosen))

    def _show_ways(self) -> None:
        ways = self.finder.ways
        if ways is None:
            self._bands = None
        elif self.finder.is_up_to_date:
            self._bands = CostBands(self._document.map, ways.costs, lambda: self._canvas.names)
        self.legend.show_bands(self._bands)
        self._hover(self._hovered)
        self._canvas.set_tint(self._bands.paint if self._bands else None)

    def _hover(self, at: Hex | None) -> None:
        self._hovered = at
        if self.is_on:
            self.legend.reading.setText(self._reading(at))

    def _reading(self, at: Hex | None) -> str:
        ways, map = self.finder.ways, self._document.map
        if ways is None:
            return tr("Measuring…")
        if at is None:
            if map.ferries:
                return tr("In points; a ferry counts as {price}.", price=ways.rules.ferry.price)
            return tr("In points, by the cheapest track.")
        place = shortened(city.name, 16) if (city := map.city_at(at)) else str(at)
        if (way := ways.to(at)) is None:
            return tr("No track leads to {place}.", place=place)
        points = trn("{n} point", "{n} points", way.points)
        if way.ferries:
            return tr(
                "{place}: {points} and {cash} cash", place=place, points=points, cash=way.cash
            )
        return tr("{place}: {points}", place=place, points=points)
