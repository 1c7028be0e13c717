"""The sheets that go with a board: the plan of its sheets, the tables, and the account sheet."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from dampfross.editor.drawing.lettering import Face
from dampfross.editor.drawing.shapes import pen
from dampfross.editor.features.printing import columns
from dampfross.editor.features.printing.columns import BETWEEN, Column
from dampfross.editor.features.printing.options import Size
from dampfross.editor.features.printing.sheets import RULER, PaperPage, draw_foot
from dampfross.editor.features.printing.spread import Spread, rectangle, title_of
from dampfross.editor.features.printing.subject import Subject
from dampfross.editor.features.printing.tables import account_sheet
from dampfross.editor.features.printing.tiling import FOOT, Tiling, printable
from dampfross.editor.features.printing.typesetting import (
    COLUMN,
    GUTTER,
    Cell,
    Section,
    Strip,
    Typesetter,
    draw_strips,
    height_of,
    width_of,
    write,
)
from dampfross.engine.messages import tr, trn

_ACROSS = 3
_WIDTH = columns.span_of(_ACROSS)
_LEAST_ACCOUNTS = 50.0
_LEAST_COLUMN = 70.0


def guide_pages(
    setter: Typesetter,
    subject: Subject,
    spread: Spread,
    tiling: Tiling,
    margin: float,
    sections: Sequence[Section],
    *,
    accounts: bool,
) -> list[PaperPage]:
    """They are upright, and the same on any paper but for their size."""
    paper = Size(*sorted(tiling.paper))
    margin = max(margin, paper.width / 24)
    room = printable(paper, margin)
    zoom = room.width / _WIDTH
    high = room.height / zoom
    title = [*title_of(setter, subject, _WIDTH, 9), Strip(3)]
    pages: list[Column] = [[]]

    def left() -> float:
        return high - height_of(pages[-1])

    def add(strips: Sequence[Strip]) -> None:
        for strip in strips:
            if pages[-1] and strip.height > left() + 1e-6:
                pages.append([])
            pages[-1].append(strip)

    add(title)
    if len(tiling.tiles) > 1:
        add([_plan(setter, spread, tiling, 72 if sections else 125), Strip(BETWEEN)])
    if sections:
        if left() < _LEAST_COLUMN:
            pages.append([])
        first = left()
        filled = columns.flow(sections, lambda n: first if n < _ACROSS else high)
        if len(filled) <= _ACROSS:
            filled = min(filled, columns.balance(sections, _ACROSS), key=columns.depth_of)
        for start in range(0, len(filled), _ACROSS):
            if start:
                pages.append([])
            group = filled[start : start + _ACROSS]
            draw = partial(columns.draw_columns, columns=group)
            pages[-1].append(Strip(columns.depth_of(group) + BETWEEN, draw))
    if accounts:
        if left() < _LEAST_ACCOUNTS:
            pages.append([])
        heading, rows = account_sheet(setter, subject, _WIDTH, left())
        add([*heading, *(strip for row in rows for strip in row)])

    def draw_page(strips: Column, name: str, painter: QPainter) -> None:
        foot = QRectF(margin, margin + room.height, room.width, FOOT)
        draw_foot(painter, foot, name, subject.title, spread.hex_mm)
        painter.translate(margin, margin)
        painter.scale(zoom, zoom)
        draw_strips(painter, strips)

    names = [tr("Guide {n}", n=n + 1) if pages[1:] else tr("Guide") for n in range(len(pages))]
    return [
        PaperPage(name, paper, partial(draw_page, strips, name))
        for name, strips in zip(names, pages, strict=True)
    ]


def _plan(setter: Typesetter, spread: Spread, tiling: Tiling, most_high: float) -> Strip:
    """The board in small with its sheets marked, and how to join them."""
    size, wide = spread.size, _WIDTH - COLUMN - GUTTER
    scale = min(wide / size.width, most_high / size.height)
    steps = [
        tr("Print on one side, at 100% or “actual size”, not “fit to page”."),
        tr("Check that the ruler on each sheet is {length} mm long.", length=RULER),
        tr("Cut along the dashed lines, at the left and the top."),
        tr(
            "Begin at the top left. Glue each sheet on to its neighbours, "
            "so that the halves of the crosses meet."
        ),
        tr("Laminate the board or lay clear film on it, and play with wipe-off pens."),
    ]
    extent = trn(
        "{n} sheet makes a board of {width} by {height} cm.",
        "{n} sheets make a board of {width} by {height} cm.",
        len(tiling.tiles),
        width=round(size.width / 10),
        height=round(size.height / 10),
    )
    rows = [setter.row(Cell(str(n), 2, Face.BOLD), Cell(it)) for n, it in enumerate(steps, 1)]
    heading, _ = setter.section(tr("Plan of the sheets"), [])
    words = heading + setter.row(Cell(extent))
    words += [strip for row in rows for strip in (Strip(1.5), *row)]

    def draw(painter: QPainter) -> None:
        draw_strips(painter, words, wide + GUTTER)
        painter.translate((wide - scale * size.width) / 2, 0)
        painter.scale(scale, scale)
        _draw_miniature(painter, setter, spread)
        for tile in tiling.tiles:
            own = rectangle(tile.own)
            painter.setPen(pen(setter.inks.text, 0.2 / scale))
            painter.drawRect(own)
            label = Cell(tile.name, face=Face.BOLD, align=0.5, colour=setter.inks.text)
            label = label._replace(size=min(4 / scale, own.width() / 3, own.height() / 2.5))
            half = width_of(tile.name, Face.BOLD, label.size) / 2 + 0.2 * label.size
            tag = QRectF(-half, -0.65 * label.size, 2 * half, 1.3 * label.size)
            painter.fillRect(tag.translated(own.center()), Qt.GlobalColor.white)
            write(painter, label, own.center().x(), own.center().y())

    return Strip(max(scale * size.height, height_of(words)), draw)


def _draw_miniature(painter: QPainter, setter: Typesetter, spread: Spread) -> None:
    painter.save()
    spread.enter_board(painter)
    spread.board.paint_miniature(painter)
    painter.restore()
    if spread.title:
        draw_strips(painter, spread.title, spread.card_place.center().x() - spread.title_width / 2)
    for place in (*spread.column_places, *(it.place for it in spread.insets)):
        painter.fillRect(place, QColor(setter.ruling).lighter(122))
