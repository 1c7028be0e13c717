"""Everything that has happened, with the reason for each payment."""

from PySide6.QtGui import QColor, QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from dampfross.editor.features.play.colours import seat_colours
from dampfross.engine.game import Event, Game, describe, events
from dampfross.engine.map import HexNames

_HEADINGS = events.RoundBegan, events.RunBegan, events.BuildingEnded, events.Outcome


class LogView(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False)
        self._events: list[Event] = []
        self._ends = [0]
        """Where the text ends after each number of events."""
        self._following = True
        bar = self.verticalScrollBar()
        bar.actionTriggered.connect(self._scrolled)
        bar.rangeChanged.connect(self._follow)

    def show_game(self, game: Game) -> None:
        """Write only what differs, so that stepping through a long game is quick."""
        pairs = enumerate(zip(self._events, game.events, strict=False))
        # Events are tuples, and those of two kinds can be equal.
        differing = (n for n, (old, new) in pairs if old != new or type(old) is not type(new))
        same = next(differing, min(len(self._events), len(game.events)))
        if same == len(self._events) == len(game.events):
            return
        self._following |= same < len(self._events)
        del self._events[same:], self._ends[same + 1 :]
        colours = dict(zip(game.state.names, seat_colours(game.state.names), strict=True))
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        cursor.setPosition(self._ends[-1])
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        for event in game.events[same:]:
            _write(cursor, event, game.board.map.names, colours.get(_actor(event)))
            self._events.append(event)
            self._ends.append(cursor.position())
        cursor.endEditBlock()
        self._follow()

    def _scrolled(self) -> None:
        bar = self.verticalScrollBar()
        self._following = bar.sliderPosition() >= bar.maximum()

    def _follow(self) -> None:
        """Stay with the latest line, unless the reader has scrolled away from it."""
        if self._following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())


def _write(cursor: QTextCursor, event: Event, names: HexNames, colour: QColor | None) -> None:
    style, dot = QTextCharFormat(), QTextCharFormat()
    if isinstance(event, _HEADINGS):
        style.setFontWeight(QFont.Weight.Bold)
    if isinstance(event, events.TrainMoved):
        cursor.insertText(" ", style)
    elif not cursor.atStart():
        cursor.insertText("\n\n" if isinstance(event, _HEADINGS) else "\n", style)
        if colour and not isinstance(event, _HEADINGS):
            dot.setForeground(colour)
            cursor.insertText("● ", dot)
    cursor.insertText(str(describe(event, names)), style)


def _actor(event: Event) -> str:
    if isinstance(event, events.Paid):
        return event.payer or event.payee or ""
    return str(getattr(event, "player", None) or getattr(event, "players", [""])[0])
