"""The pages that go round the table: the rules as they are played here, and the run cards."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dampfross.editor.base.plain_text import shortened
from dampfross.editor.drawing.lettering import Face
from dampfross.editor.drawing.shapes import pen
from dampfross.editor.features.printing import columns
from dampfross.editor.features.printing.options import Size
from dampfross.editor.features.printing.sheets import PaperPage
from dampfross.editor.features.printing.subject import Subject
from dampfross.editor.features.printing.typesetting import (
    Cell,
    Strip,
    Typesetter,
    draw_strips,
    height_of,
    write,
)
from dampfross.engine.map import City
from dampfross.engine.map.edits.numbering import number_holders
from dampfross.engine.messages import tr
from dampfross.engine.rules.rulebook import rulebook

_RULES_LAYOUTS = (2, 1), (2, 1.1), (2, 1.2), (3, 1)
"""So many columns, with type so many times smaller than would fill the width."""
_CARDS = 6
"""Each way, so that a row is a region."""


def handout_pages(
    setter: Typesetter, subject: Subject, paper: Size, margin: float
) -> list[PaperPage]:
    """They are upright, and the same on any paper but for their size."""
    paper = Size(*sorted(paper))
    margin = max(margin, paper.width / 18)
    room = Size(paper.width - 2 * margin, paper.height - 2 * margin)

    def page(name: str, strips: Sequence[Strip], width: float) -> PaperPage:
        def draw(painter: QPainter) -> None:
            painter.translate(margin, margin)
            painter.scale(room.width / width, room.width / width)
            draw_strips(painter, strips)

        return PaperPage(name, paper, draw)

    rules, width = _rules(setter, subject, room.height / room.width)
    pages = [page(tr("Rules"), it, width) for it in rules]
    if subject.rules.runs.deck:
        size = Size(190, 190 * room.height / room.width)
        pages.append(
            page(
                tr("Run cards"),
                [Strip(size.height, partial(_draw_cards, setter, subject, size))],
                size.width,
            )
        )
    return pages


def _rules(setter: Typesetter, subject: Subject, shape: float) -> tuple[list[list[Strip]], float]:
    """The pages and their width. The type is as large as lets one page hold it all."""
    sections = [
        setter.section(title, [[*setter.row(Cell(it)), Strip(1)] for it in lines])
        for title, lines in rulebook(subject.map, subject.rules).items()
    ]
    for across, shrink in _RULES_LAYOUTS:
        width = columns.span_of(across) * shrink
        words = tr("{board}: how we play", board=shortened(subject.title, 60))
        title = [
            *setter.row(Cell(words, face=Face.BOLD, colour=setter.accent, size=6), width=width),
            Strip(4),
        ]
        high = width * shape - height_of(title)
        filled = columns.flow(sections, lambda n: high)  # noqa: B023 (it is used at once)
        if len(filled) <= across:
            filled = min(filled, columns.balance(sections, across), key=columns.depth_of)
            break
    groups = (filled[first : first + across] for first in range(0, len(filled), across))
    return [
        [*title, Strip(high, partial(columns.draw_columns, columns=it))] for it in groups
    ], width


def _draw_cards(setter: Typesetter, subject: Subject, size: Size, painter: QPainter) -> None:
    """One for each key number that a city has."""
    map, wide, high = subject.map, size.width / _CARDS, size.height / _CARDS
    holders = {number: it for number, it in number_holders(map).items() if it}
    for place, (number, cities) in enumerate(holders.items()):
        card = QRectF(place % _CARDS * wide, place // _CARDS * high, wide, high)
        painter.setPen(pen(setter.quiet, 0.15))
        painter.drawRect(card)
        big = Cell(str(number), face=Face.BOLD, align=0.5, colour=setter.accent, size=12)
        write(painter, big, card.center().x(), card.top() + 11)
        for type_size in 3.8, 3, 2.2, 1.6:
            names = (_name(subject, map.cities[it]) for it in cities[:4])
            lines = setter.row(Cell("\n".join(names), align=0.5, size=type_size), width=wide - 3)
            if height_of(lines) < high - 22:
                break
        draw_strips(painter, lines, card.left() + 1.5, card.top() + 20)


def _name(subject: Subject, city: City) -> str:
    return f"{shortened(city.name, 40)}\n{subject.map.names.of(city.at)}"
