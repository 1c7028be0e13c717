"""What players write in: used numbers and accounts. A game has them filled in."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter

from dampfross.editor.drawing.lettering import Face
from dampfross.editor.drawing.shapes import pen
from dampfross.editor.drawing.track import TrackPainter
from dampfross.editor.features.play.colours import seat_colours
from dampfross.editor.features.play.takings import takings
from dampfross.editor.features.printing.legend import DETAIL
from dampfross.editor.features.printing.subject import Subject
from dampfross.editor.features.printing.typesetting import (
    COLUMN,
    Cell,
    Row,
    Section,
    Strip,
    Typesetter,
    draw_strips,
    height_of,
    write,
)
from dampfross.engine.game import Game, describe
from dampfross.engine.map import KEY_NUMBERS, Hex, Layout, Side
from dampfross.engine.messages import number, tr, trn
from dampfross.engine.rules import PLAYER_COUNTS

ACCOUNT_LINE = 6.5
_NUMBER_BOX = 7.5
_TRACK_HEX = 10.0


def used_numbers(setter: Typesetter, subject: Subject) -> Section:
    used = subject.game.state.used_numbers if subject.game else Counter[int]()
    on_board = {number for city in subject.map.cities for number in city.numbers}
    wide = COLUMN / 6

    def draw(painter: QPainter) -> None:
        for place, key_number in enumerate(KEY_NUMBERS):
            box = QRectF(place % 6 * wide, place // 6 * _NUMBER_BOX, wide, _NUMBER_BOX)
            painter.setPen(pen(setter.quiet, 0.15))
            painter.drawRect(box)
            colour = setter.inks.text if key_number in on_board else setter.ruling
            cell = Cell(str(key_number), face=Face.BOLD, colour=colour)
            write(painter, cell, box.left() + 0.8, box.top() + 2.2)
            if used[key_number]:
                mark = "×" if used[key_number] == 1 else f"{used[key_number]}×"
                cell = Cell(mark, face=Face.BOLD, align=1, colour=setter.accent, size=4)
                write(painter, cell, box.right() - 0.8, box.bottom() - 2.4)

    return setter.section(tr("Used numbers"), [[Strip(6 * _NUMBER_BOX, draw)]])


def account_sheet(setter: Typesetter, subject: Subject, width: float, height: float) -> Section:
    """Columns to keep the cash in, as many lines as `height` holds."""
    game, start = subject.game, subject.rules.money.start
    accounts = list(game.cash.items()) if game else [("", start)] * PLAYER_COUNTS[-1]
    count, wide = len(accounts), width / len(accounts)
    section = setter.section(tr("Account sheet"), [], width)
    heads = [
        setter.row(Cell(name, face=Face.BOLD, align=0.5), width=wide - 1) for name, _ in accounts
    ]
    head = max(ACCOUNT_LINE + 1.5, *(height_of(it) + 1 for it in heads))

    def draw(painter: QPainter) -> None:
        draw_strips(painter, [setter.boxes(count, width, it) for it in (head, ACCOUNT_LINE)])
        for seat, (name, (_, cash)) in enumerate(zip(heads, accounts, strict=True)):
            draw_strips(painter, name, seat * wide + 0.5, (head - height_of(name)) / 2)
            cell = Cell(str(cash), align=0.5, colour=setter.quiet)
            write(painter, cell, (seat + 0.5) * wide, head + ACCOUNT_LINE / 2)
        painter.setPen(pen(setter.inks.text, 0.4, flat=True))
        painter.drawLine(QLineF(0, head, width, head))

    lines = int((height - height_of(section.heading) - head) / ACCOUNT_LINE) - 1
    section.rows.append([Strip(head + ACCOUNT_LINE, draw)])
    section.rows.extend([setter.boxes(count, width, ACCOUNT_LINE)] for _ in range(lines))
    return section


def standing(game: Game) -> str:
    after = trn("After {n} move.", "After {n} moves.", len(game.moves))
    return f"{after} {game.step.prompt() if game.step else describe(game.events[-1])}"


def accounts(setter: Typesetter, game: Game) -> Section:
    """Each player's line, their cash, and where it came from."""
    sums, rows = takings(game), list[Row]()
    for (name, cash), colour in zip(game.cash.items(), seat_colours(game.state.names), strict=True):
        sample = partial(_draw_line, colour, setter.style.patterns)
        cells = Cell(name, face=Face.BOLD), Cell(str(cash), 14, Face.BOLD, align=1, size=3.4)
        row = setter.beside(sample, (_TRACK_HEX + 2, 4.6), *cells)
        parts = [
            f"{title}\N{NO-BREAK SPACE}{number(it, 0, signed=True)}"
            for title, it in sums[name].items()
            if it
        ]
        if parts:
            row += setter.note(", ".join(parts))[1:]
        rows.append([*row, setter.line(0.8)])
    return setter.section(tr("Accounts"), [*rows, setter.note(standing(game))])


def _draw_line(colour: QColor, patterns: bool, painter: QPainter) -> None:
    start, end = Hex(0, 0), Hex(0, 1)
    track = TrackPainter(Layout.ODD_R, {Side.between(start, end): [(colour,)]})
    painter.scale(_TRACK_HEX, _TRACK_HEX)
    painter.translate(-1, -Layout.ODD_R.centre(start)[1])
    track.paint(painter, QRectF(0, 0, 2, 2), DETAIL, patterns=patterns)
