"""Placing, moving and naming cities."""

import math
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from dampfross.editor.base.canvas.tool import Mouse
from dampfross.editor.base.command import control_key
from dampfross.editor.drawing.lettering import Caption
from dampfross.editor.drawing.marks import mark_hexes
from dampfross.editor.editing.document.selection import ItemType
from dampfross.editor.editing.tools.base import (
    POINTED,
    REFUSED,
    SELECTED,
    EditTool,
    caption_at,
    circle,
    frame_captions,
)
from dampfross.engine.map import Hex, Point
from dampfross.engine.map.editing import EditError, unused_name
from dampfross.engine.map.edits.items import rename_item
from dampfross.engine.map.edits.numbering import next_free_number
from dampfross.engine.map.kinds import cities
from dampfross.engine.map.motion import Motion
from dampfross.engine.messages import tr

_SLOP = 4
"""A press on a name becomes a drag after this many pixels."""


class _Grip(NamedTuple):
    """A city's name under the mouse button."""

    city: int
    pressed: Point
    offset: Point
    """From the city to the middle of its name, when the button went down."""
    moved: bool = False


class CityTool(EditTool):
    kind = ItemType.CITY

    _held: int | None = None
    """The city that is being dragged."""
    _handle = Hex(0, 0)
    """Where the hex is now by which it is held."""
    _site: Hex | None = None
    """Where the button went down, if there is no city."""
    _grip: _Grip | None = None

    def hint(self) -> str:
        if self._held is not None:
            return tr("Let go to put the city down, Esc cancels.")
        if self._grip and self._grip.moved:
            return tr("Let go to put the name down, Esc cancels.")
        if self._growing is not None:
            return tr("Click a hex beside the city to add it, or one of its own to take it away.")
        if self._pointed_name():
            return tr("Drag to move the name, or click to place a city. Right-click for more.")
        if self.pointed and self.map.city_at(self.pointed):
            return tr(
                "Click to select, drag to move, double-click to rename. Right-click for more."
            )
        if self.chosen is not None and self._is_beside(self.chosen, self.pointed):
            return tr(
                "Click to place a city, or {ctrl}+click to add this hex to {city}.",
                ctrl=control_key(),
                city=self.map.cities[self.chosen].name,
            )
        if self.pointed in self.document.territory:
            return tr("Click to place a city. Abroad it gets no key number.")
        number = next_free_number(self.map)
        if number is None:
            return tr("Click to place a city. All 36 key numbers are taken, so it gets none.")
        return tr(
            "Click to place a city with the number {number}, Shift+click for one without.",
            number=number,
        )

    def cursor(self) -> Qt.CursorShape:
        if self._held is not None or (self._grip and self._grip.moved):
            return Qt.CursorShape.ClosedHandCursor
        if self._pointed_name():
            return Qt.CursorShape.OpenHandCursor
        over_city = self.pointed and self.map.city_at(self.pointed)
        return Qt.CursorShape.OpenHandCursor if over_city else Qt.CursorShape.CrossCursor

    def hover(self, mouse: Mouse) -> None:
        before = self._pointed_name()
        super().hover(mouse)
        if self._pointed_name() != before:
            self.changed.emit()

    def press(self, mouse: Mouse) -> None:
        self.document.settle()
        self.mouse, self._handle = mouse, mouse.hex
        if mouse.left and (index := self._growing) is not None:
            toggle = partial(cities.toggle_city_hex, index=index, at=mouse.hex)
            self.document.edit(tr("Change city's hexes"), toggle)
            return
        self.choose(cities.city_on(self.map, mouse.hex))
        if name := self._pointed_name():
            caption, index = name
            x, y = self.name_point(index)
            if mouse.left:
                self._grip = _Grip(index, mouse.point, (caption.x - x, caption.y - y))
            else:
                self.choose(index)
        if mouse.left:
            self._held = self.chosen
            self._site = mouse.hex if self.chosen is None and mouse.hex in self.map.grid else None
        self.changed.emit()

    def drag(self, mouse: Mouse) -> None:
        if self._held is not None and self._handle != mouse.hex:
            shift = Motion(self.map.layout, self.map.layout).sending(self._handle, mouse.hex)
            # Over a hex that will not do, the city waits in the last one that did.
            with suppress(EditError):
                self.document.draft(
                    cities.move_city(self.map, self._held, shift(self.map.cities[self._held].at))
                )
                self._handle = mouse.hex
        elif self._grip:
            self._drag_name(self._grip, mouse.point)
        self.hover(mouse)

    def release(self, mouse: Mouse) -> None:
        self.drag(mouse)
        held, site, self._held, self._site = self._held, self._site, None, None
        grip, self._grip = self._grip, None
        if held is not None:
            self.document.commit(tr("Move city"))
        elif grip and grip.moved:
            self.document.commit(tr("Move name"))
        elif site == mouse.hex:
            abroad = mouse.hex in self.document.exact_territory()
            self._place(mouse.hex, numbered=not (mouse.shift or abroad))
        elif mouse.right and self.chosen is not None:
            self.menu_wanted.emit()
        self.changed.emit()

    def double_click(self, mouse: Mouse) -> None:
        if self._growing is not None:
            return  # The second click would take back the first.
        self.press(mouse)
        if mouse.left and self.chosen is not None:
            self._held = None
            self.rename()

    def drop(self) -> bool:
        dragging = self._held is not None or self._grip is not None
        self._held = self._site = self._grip = None
        if dragging:
            self.document.discard()
        return dragging

    def cancel(self) -> None:
        if self.choices.growing:
            self.choices.choose_growing(False)
        else:
            super().cancel()

    @property
    def _growing(self) -> int | None:
        """The city whose hexes a click would change."""
        return self.chosen if self.choices.growing or (self.mouse and self.mouse.control) else None

    def _is_beside(self, index: int, at: Hex | None) -> bool:
        hexes = self.map.cities[index].hexes
        return at is not None and any(self.map.layout.adjacent(at, it) for it in hexes)

    def name_point(self, index: int) -> Point:
        return self.map.layout.centre(self.map.cities[index].at)

    def _pointed_name(self) -> tuple[Caption, int] | None:
        """The city's name under the mouse, with the city's index. A city comes before a name."""
        if not self.mouse or self.name_box.is_open or self._held is not None:
            return None
        if self.map.city_at(self.mouse.hex):
            return None
        return caption_at(self.canvas.names.city_names(self.canvas.scale), self.mouse.point)

    def _drag_name(self, grip: _Grip, to: Point) -> None:
        if grip.moved or math.dist(grip.pressed, to) * self.canvas.scale > _SLOP:
            self._grip = grip._replace(moved=True)
            self.choose(grip.city)
            x, y = (grip.offset[axis] + to[axis] - grip.pressed[axis] for axis in (0, 1))
            self.document.draft(cities.place_name(self.map, grip.city, (x, y)))

    def _place(self, at: Hex, numbered: bool) -> None:
        """The city shows at once, and becomes an undo step together with its name."""
        offered = unused_name(tr("City"), [city.name for city in self.map.cities], numbered=True)
        number = next_free_number(self.map) if numbered else None
        index = len(self.map.cities)
        try:
            self.document.draft(
                cities.place_city(self.map, at, offered, (number,) if number else ())
            )
        except EditError as refusal:
            self.document.refused.emit(str(refusal))
            return
        self.choose(index)
        self.name_box.ask(
            self.name_point(index),
            offered,
            tr("Name of the city"),
            lambda name: self.document.finish(
                tr("Place city"), lambda map: rename_item(map, "cities", index, name)
            ),
            self.document.discard,
        )

    def paint(self, painter: QPainter) -> None:
        layout, at = self.map.layout, self.pointed
        chosen = None if self.chosen is None else self.map.cities[self.chosen].at
        if chosen:
            circle(painter, layout.centre(chosen), SELECTED)
            self.canvas.raise_cities(painter, [chosen])
        if (index := self._growing) is not None:
            own = self.map.cities[index].hexes
            around = {it for here in own for it in layout.neighbours(here)}
            free = (it for it in around if not cities.site_refusal(self.map, it))
            mark_hexes(painter, layout, free, POINTED, fill=False)
        if name := self._pointed_name():
            frame_captions(painter, [name[0]], POINTED)
        if (
            at is None
            or (chosen and at in self.map.cities[self.chosen or 0].hexes)
            or (self._grip and self._grip.moved)
        ):
            return
        refusal = cities.site_refusal(self.map, at)
        if refusal and self._held is not None:
            self.say(painter, at, str(refusal), REFUSED)
        fits = not refusal or (self._held is None and self.map.city_at(at))
        mark_hexes(painter, layout, [at], POINTED if fits else REFUSED, fill=False)
