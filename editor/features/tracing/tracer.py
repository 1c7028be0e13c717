"""The tracing of one map: its picture, its examples, and reading it again."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Qt, Signal

from dampfross.editor.base.worker import Query, Worker
from dampfross.editor.drawing.board import terrain_colour
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.tools.terrain import TerrainBrush
from dampfross.editor.features.tracing.backdrop import DOUBT, Marks, TracingBackdrop
from dampfross.editor.features.tracing.examples import Examples
from dampfross.editor.features.tracing.picture import Picture
from dampfross.editor.features.tracing.pin_tool import PinTool
from dampfross.engine.map import Hex, Map, Underlay
from dampfross.engine.map.features import SETTLED
from dampfross.engine.map.kinds.underlay import letters_of, pins_hold
from dampfross.engine.messages import DampfrossError, tr, trn
from dampfross.engine.tracing.filling import Guess, guess_from_examples
from dampfross.engine.tracing.pins import first_pins, quarter_turns
from dampfross.engine.tracing.reader import read_pinned
from dampfross.engine.tracing.readings import (
    doubtful_hexes,
    fill_terrain,
    reading_of,
    what_was_read,
)
from dampfross.engine.tracing.review import questions
from dampfross.engine.tracing.snapping import PrintedHexes, printed_hexes

_OPACITY = 70


class Tracer(QObject):
    """Follows the document, so that undo and redo need no help from it."""

    changed = Signal()
    read_anew = Signal()
    """There are new questions."""

    def __init__(self, page: MapPage) -> None:
        super().__init__(page)
        self._page, self._document = page, page.document
        self.picture: Picture | None = None
        self.fault = ""
        """Why the map's picture is not there."""
        self.examples = Examples(page.document, self)
        self._source: tuple[str, tuple[tuple[int, ...], ...]] | None = None
        """The path and the bend of `picture`."""
        self._marked = False
        self._backdrop = TracingBackdrop(page.canvas)
        self._pins = PinTool(page.document, page.choices, page.name_box)
        self._brush: TerrainBrush | None = None
        self._worker = Worker()
        self._query = Query(self._worker, self)
        self._query.answered.connect(self._take_answer)
        self._query.failed.connect(self._take_failure)
        self._asked = page.document.map
        self._grid_query = Query(page.document.workers.bots, self)
        self._grid_query.answered.connect(self._take_grid)
        self._searched: str | None = None
        """The picture in which the grid has been looked for."""
        self.destroyed.connect(self._worker.stop)
        self.examples.changed.connect(self._follow)
        page.document.changed.connect(self._follow)
        page.canvas.tool_switched.connect(self._follow_tool)
        self._follow_tool()

    @staticmethod
    def of(page: MapPage) -> "Tracer":
        """A page has one, which is made when it is first needed."""
        own = Qt.FindChildOption.FindDirectChildrenOnly
        return page.findChild(Tracer, options=own) or Tracer(page)

    @property
    def is_shown(self) -> bool:
        underlay = self._document.map.underlay
        return bool(self.picture and underlay and pins_hold(underlay.pins))

    @property
    def is_aligning(self) -> bool:
        return self._page.canvas.tool is self._pins

    @property
    def is_painting(self) -> bool:
        return self._page.choices.tool == "brush" and not self.is_aligning

    @property
    def is_filling(self) -> bool:
        return self._query.busy

    @property
    def doubtful(self) -> list[Hex]:
        return doubtful_hexes(self._document.map)

    @property
    def has_questions(self) -> bool:
        return bool(questions(self._document.map))

    @property
    def snaps(self) -> bool:
        return self._pins.printed is not None

    @property
    def miscounted(self) -> list[Hex]:
        return self._pins.miscounted

    def load(self, picture: Picture) -> None:
        """A picture that stands in for a missing one keeps the pins."""
        image, old = picture.path, self._document.map.underlay
        found = old and pins_hold(old.pins) and (not self.picture or old.image == image)
        pins = first_pins(picture.size.width(), picture.size.height(), self._document.map.grid)
        new = replace(old, image=image) if old and found else Underlay(image, pins, _OPACITY)
        # What was corrected stays so under another picture.
        new = replace(new, reading=old.reading if old else None)
        self._document.settle()
        self._source, self.picture, self.fault = (image, picture.bend), picture, ""
        self._edit(tr("Load picture"), new)
        if not (found or self.examples.symbols):
            self.examples.take_over()
        self._follow()
        self.align(not found)

    def remove(self) -> None:
        self._edit(tr("Remove picture"), None)

    def turn(self) -> None:
        """Give the picture a quarter turn, and lay it amid the sheet again."""
        map = self._document.map
        if self.picture and map.underlay:
            size = self.picture.size
            turns = quarter_turns(map.underlay.pins) + 1 if self.is_shown else 0
            pins = first_pins(size.width(), size.height(), map.grid, turns)
            self._edit(tr("Turn picture"), replace(map.underlay, pins=pins))

    def fade(self, opacity: int) -> None:
        """A draft, until `keep_opacity`."""
        map = self._document.map
        if map.underlay:
            self._document.draft(replace(map, underlay=replace(map.underlay, opacity=opacity)))

    def keep_opacity(self) -> None:
        self._document.commit(tr("Change opacity"))

    def align(self, wanted: bool) -> None:
        self._document.settle()
        self._page.canvas.set_tool(self._pins if wanted else self._page.tool)

    def paint_examples(self) -> None:
        self._page.choices.choose_tool("brush")

    def show_marks(self, wanted: bool) -> None:
        self._marked = wanted
        self._follow()

    def fill(self) -> None:
        self._ask(guess_from_examples, self.examples.symbols)

    def read(self) -> None:
        self._ask(read_pinned)

    def _ask(self, reader: Callable[..., Guess | Map], *more: object) -> None:
        self.align(False)
        self._asked = self._document.map
        if self.is_shown:
            self._query.ask(reader, self._asked, *more)
            self.changed.emit()

    def _edit(self, name: str, underlay: Underlay | None) -> None:
        self._document.edit(name, lambda map: replace(map, underlay=underlay))

    def _follow_tool(self) -> None:
        if self._brush:
            self._brush.painted.disconnect(self._note_stroke)
        tool = self._page.canvas.tool
        self._brush = tool if isinstance(tool, TerrainBrush) else None
        if self._brush:
            self._brush.painted.connect(self._note_stroke)
        self._page.changed.emit()
        self._follow()

    def _note_stroke(self, hexes: list[Hex]) -> None:
        if self._brush and self.is_shown:
            self.examples.note_stroke(self._brush, hexes)

    def _follow(self) -> None:
        map = self._document.map
        self._open(map.underlay)
        self._pins.picture = self.picture
        if self.picture and self.is_aligning and self._searched != self.picture.path:
            self._searched, self._pins.printed = self.picture.path, None
            self._grid_query.ask(printed_hexes, self._searched)
        if self.is_filling and map != self._asked:
            self._query.cancel()
            self._worker.stop()
            self._page.notice.say(tr("The map has changed meanwhile, so the picture was not read."))
        if self.picture and map.underlay and self.is_shown:
            self._backdrop.show(self.picture, map.underlay, self._marks(), whole=self.is_aligning)
        else:
            self._backdrop.hide()
            if self.is_aligning:
                self._page.canvas.set_tool(self._page.tool)
        self.changed.emit()

    def _open(self, underlay: Underlay | None) -> None:
        source = (underlay.image, underlay.bend) if underlay else None
        if source != self._source:
            self._source, self.picture, self.fault = source, None, ""
            try:
                self.picture = Picture(*source) if source else None
            except DampfrossError as fault:
                self.fault = str(fault)

    def _marks(self) -> Marks:
        if not self._marked:
            return {}
        terrains = self._document.map.terrain_by_symbol
        colours = {symbol: terrain_colour(it).rgb() & 0xFFFFFF for symbol, it in terrains.items()}
        dots = {at: colours.get(symbol, 0) for at, symbol in self.examples.symbols.items()}
        return dict.fromkeys(self.doubtful, DOUBT) | dots

    def _take_grid(self, printed: PrintedHexes) -> None:
        self._pins.printed = printed
        self.changed.emit()

    def _take_answer(self, answer: Guess | Map) -> None:
        self._worker.stop()
        if isinstance(answer, Map):
            self._take_board(answer)
        else:
            self._take_guess(answer)
        self.changed.emit()

    def _take_board(self, read: Map) -> None:
        self._document.edit(tr("Read the board"), lambda _: read)
        self._page.notice.say(what_was_read(read))
        self.read_anew.emit()

    def _take_guess(self, guess: Guess) -> None:
        examples = self.examples.symbols
        self._document.edit(
            tr("Fill from picture"),
            lambda map: fill_terrain(map, self._document.exact_territory(), guess, examples),
        )
        count = sum(it != SETTLED for it in letters_of(reading_of(self._document.map)).values())
        self._page.notice.say(
            trn(
                "{n} hex was read from the picture.", "{n} hexes were read from the picture.", count
            )
        )

    def _take_failure(self, fault: Exception) -> None:
        self._worker.stop()
        why = str(fault) if isinstance(fault, DampfrossError) else repr(fault)
        self._page.notice.say(tr("The picture was not read. {why}", why=why))
        self.changed.emit()
