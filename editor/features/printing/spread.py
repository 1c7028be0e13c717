"""The board as it will lie on the table: its title, its hexes, and any tables beside them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from dampfross.editor.drawing.board import BoardPainter
from dampfross.editor.drawing.coordinates import MARGIN
from dampfross.editor.drawing.lettering import Face
from dampfross.editor.drawing.shapes import pen, square
from dampfross.editor.drawing.track import TrackPainter
from dampfross.editor.features.printing import columns
from dampfross.editor.features.printing.columns import Column
from dampfross.editor.features.printing.insets import PADDING, Inset
from dampfross.editor.features.printing.legend import DETAIL
from dampfross.editor.features.printing.options import Size
from dampfross.editor.features.printing.subject import Subject
from dampfross.editor.features.printing.tables import standing
from dampfross.editor.features.printing.tiling import Bounds
from dampfross.editor.features.printing.typesetting import (
    COLUMN,
    Cell,
    Row,
    Section,
    Strip,
    Typesetter,
    draw_strips,
    height_of,
    width_of,
)
from dampfross.engine.map import Hex
from dampfross.engine.messages import tr

_INSET = 4.0
"""Around the tables."""
_ZOOMS = 1.4, 1.2, 1.0, 0.9
"""Tables on a board are read from across the table, so they are enlarged if there is room."""


def title_of(setter: Typesetter, subject: Subject, width: float, size: float) -> Row:
    """The name, smaller if it is long, and under it whose map or which position this is."""
    natural = width_of(subject.title, Face.BOLD, size)
    size = max(min(size, size * width / (natural + 1)), 0.5 * size, 3.7)
    name = Cell(subject.title, face=Face.BOLD, align=0.5, colour=setter.accent, size=size)
    if subject.game:
        under = standing(subject.game)
    elif author := subject.map.author.strip():
        under = tr("A board for Dampfross by {author}", author=author)
    else:
        under = tr("A board for Dampfross")
    small = Cell(under, None, Face.ITALIC, 0.5, setter.quiet, max(0.32 * size, 2.9))
    # What is too long for a title stands in full among the credits or the accounts.
    lines = setter.row(small, width=width)
    return [*setter.row(name, width=width), *(lines if len(lines) <= 2 else []), Strip(1)]


@dataclass(frozen=True)
class Spread:
    board: BoardPainter
    track: TrackPainter | None
    hex_mm: float
    needed: Sequence[Hex]
    """The hexes that must be on the paper, and that no table may cover."""
    title: Sequence[Strip] = ()
    foot: Sequence[Strip] = ()
    tables: Sequence[Column] = ()
    zoom: float = 1
    below: bool = True
    """Whether the tables stand below the hexes, or to the right of them."""
    insets: Sequence[Inset] = ()

    @cached_property
    def card(self) -> Size:
        bounds = self.board.bounds
        return Size(bounds.width() * self.hex_mm, bounds.height() * self.hex_mm)

    @cached_property
    def title_width(self) -> float:
        return max(self.card.width, COLUMN)

    @cached_property
    def size(self) -> Size:
        card, panel = self.card, self._panel
        wide = self.title_width if self.title or self.foot else card.width
        high = height_of(self.title) + card.height + height_of(self.foot)
        if self.below:
            return Size(max(wide, panel.width), high + panel.height)
        return Size(wide + panel.width, max(high, panel.height))

    @cached_property
    def card_place(self) -> QRectF:
        wide = self.size.width - (0 if self.below else self._panel.width)
        return QRectF((wide - self.card.width) / 2, height_of(self.title), *self.card)

    def with_tables(self, sections: Sequence[Section], room: Size | None) -> Iterator["Spread"]:
        """Ways to add these, the handsomest first. They may use all of `room`, if that is known."""
        size = self.size
        for zoom in _ZOOMS:
            for space in (size, room) if room else (size,):
                count = columns.count_within((space.width - 2 * _INSET) / zoom)
                yield replace(self, tables=columns.balance(sections, count), zoom=zoom)
                high = (space.height - 2 * _INSET) / zoom
                count = len(columns.flow(sections, lambda n: high))  # noqa: B023 (used at once)
                beside = columns.balance(sections, count)
                yield replace(self, tables=beside, zoom=zoom, below=False)

    def shows_something(self, box: Bounds) -> bool:
        """Whether a sheet with this part is worth its paper."""
        area = rectangle(box)
        if any(area.intersects(it) for it in (*self.column_places, *self._bands)):
            return True
        x, y = self._needed_places.T
        reach = 0.5 * self.hex_mm
        across = (x > box.left - reach) & (x < box.right + reach)
        if (across & (y > box.top - reach) & (y < box.bottom + reach)).any():
            return True
        area = self._on_board(area)
        return any(area.intersects(it.box) for it in self.board.names.city_names(DETAIL)) or any(
            area.contains(*self.board.map.layout.centre(it.at)) for it in self.board.map.cities
        )

    def hexes_beyond(self, sheets: Sequence[Bounds]) -> list[Hex]:
        """Those that play does not need, and that do not lie wholly on these sheets."""
        map, areas = self.board.map, [self._on_board(rectangle(it)) for it in sheets]

        def is_shown(at: Hex) -> bool:
            return all(
                any(it.contains(*corner) for it in areas) for corner in map.layout.outline(at)
            )

        needed = set(self.needed)
        return [
            at for at in map.grid if at not in needed and map.is_on_board(at) and not is_shown(at)
        ]

    @property
    def hex_area(self) -> QRectF:
        """The card within its margin."""
        return self.on_paper(self.board.crop.area(self.board.map.grid))

    @property
    def taken(self) -> list[QRectF]:
        """What no table may cover."""
        hexes = (square(self.board.map.layout.centre(at), 0.75) for at in self.needed)
        return [self.on_paper(it) for it in (*hexes, *self.board.names.captions(DETAIL).values())]

    def on_paper(self, area: QRectF) -> QRectF:
        corner = (area.topLeft() - self.board.bounds.topLeft()) * self.hex_mm
        return QRectF(corner + self.card_place.topLeft(), area.size() * self.hex_mm)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        """Paint what touches `area`. The painter must be set to millimetres."""
        card = self.card_place
        if area.intersects(card):
            painter.save()
            self.enter_board(painter)
            self.board.paint(painter, self._on_board(area), DETAIL, self.track)
            painter.restore()
        for place, strips in zip(self._bands, (self.title, self.foot), strict=True):
            if area.intersects(place):
                draw_strips(painter, strips, place.left(), place.top())
        for place, column in zip(self.column_places, self.tables, strict=True):
            if area.intersects(place.adjusted(-1, -1, 1, 1)):
                painter.save()
                painter.translate(place.topLeft())
                painter.scale(self.zoom, self.zoom)
                draw_strips(painter, column)
                painter.restore()
        for place, column in (it for it in self.insets if area.intersects(it.place)):
            painter.setPen(pen(self.board.style.inks.edge, 0.25))
            painter.setBrush(QColor("white"))
            painter.drawRoundedRect(place, 1.5, 1.5)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            draw_strips(painter, column, place.left() + PADDING, place.top() + PADDING)

    def enter_board(self, painter: QPainter) -> None:
        """Set a painter from millimetres to board units."""
        painter.translate(self.card_place.topLeft())
        painter.scale(self.hex_mm, self.hex_mm)
        painter.translate(-self.board.bounds.topLeft())

    @cached_property
    def column_places(self) -> list[QRectF]:
        size, panel, card = self.size, self._panel, self.card_place
        if self.below:
            corner = QPointF((size.width - panel.width) / 2 + _INSET, card.bottom() + _INSET)
        else:
            level = card.top() + MARGIN * self.hex_mm
            top = min(level, size.height - panel.height + _INSET)
            corner = QPointF(size.width - panel.width + _INSET, top)
        step, wide = (columns.span_of(2) - COLUMN) * self.zoom, COLUMN * self.zoom
        return [
            QRectF(corner.x() + n * step, corner.y(), wide, height_of(column) * self.zoom)
            for n, column in enumerate(self.tables)
        ]

    @cached_property
    def _needed_places(self) -> NDArray[np.float64]:
        centres = np.reshape([self.board.map.layout.centre(at) for at in self.needed], (-1, 2))
        origin = self.on_paper(QRectF()).topLeft()
        return np.asarray(centres * self.hex_mm + np.array([origin.x(), origin.y()]))

    @cached_property
    def _panel(self) -> Size:
        if not self.tables:
            return Size(0, 0)
        wide, high = columns.span_of(len(self.tables)), columns.depth_of(self.tables)
        return Size(wide * self.zoom + 2 * _INSET, high * self.zoom + 2 * _INSET)

    @cached_property
    def _bands(self) -> tuple[QRectF, QRectF]:
        """Where the title and the foot stand."""
        card, wide = self.card_place, self.title_width
        left = card.center().x() - wide / 2
        foot = QRectF(left, card.bottom(), wide, height_of(self.foot))
        return QRectF(left, 0, wide, card.top()), foot

    def _on_board(self, area: QRectF) -> QRectF:
        corner = (area.topLeft() - self.card_place.topLeft()) / self.hex_mm
        return QRectF(corner + self.board.bounds.topLeft(), area.size() / self.hex_mm)


def rectangle(box: Bounds) -> QRectF:
    return QRectF(box.left, box.top, *box.size)
