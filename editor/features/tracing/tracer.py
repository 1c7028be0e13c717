"""The tracing of one map: its picture, its examples, and the fill."""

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
from dampfross.engine.messages import DampfrossError, tr, trn
from dampfross.engine.tracing.filling import Guess, fill_terrain, guess_terrain
from dampfross.engine.tracing.pins import first_pins, pins_hold, quarter_turns

_OPACITY = 70


class Tracer(QObject):
    """Follows the document, so that undo and redo need no help from it."""

    changed = Signal()

    def __init__(self, page: MapPage) -> None:
        super().__init__(page)
        self._page, self._document = page, page.document
        self.picture: Picture | None = None
        self.fault = ""
        """Why the map's picture is not there."""
        self.examples = Examples(page.document, self)
        self._image: str | None = None
        self._marked = False
        self._backdrop = TracingBackdrop(page.canvas)
        self._pins = PinTool(page.document, page.choices, page.name_box)
        self._brush: TerrainBrush | None = None
        self._worker = Worker()
        self._query = Query(self._worker, self)
        self._query.answered.connect(self._take_guess)
        self._query.failed.connect(self._take_failure)
        self._asked = page.document.map
        self.destroyed.connect(self._worker.close)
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

    def load(self, picture: Picture) -> None:
        """A picture that stands in for a missing one keeps the pins."""
        image, old = picture.path, self._document.map.underlay
        found = old and pins_hold(old.pins) and (not self.picture or old.image == image)
        pins = first_pins(picture.size.width(), picture.size.height(), self._document.map.grid)
        new = replace(old, image=image) if old and found else Underlay(image, pins, _OPACITY)
        self._document.settle()
        self._image, self.picture, self.fault = image, picture, ""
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
        self.align(False)
        self._asked = map = self._document.map
        if self.picture and map.underlay:
            photo = self.picture.photo(map.underlay.pins)
            self._query.ask(guess_terrain, map, photo, self.examples.symbols)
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
        self._open(map.underlay.image if map.underlay else None)
        self._pins.picture = self.picture
        if self.is_filling and _basis(map) != _basis(self._asked):
            self._query.cancel()
            self._page.notice.say(tr("The map has changed meanwhile, so it was not filled."))
        if self.picture and map.underlay and self.is_shown:
            self._backdrop.show(self.picture, map.underlay, self._marks(), whole=self.is_aligning)
        else:
            self._backdrop.hide()
            if self.is_aligning:
                self._page.canvas.set_tool(self._page.tool)
        self.changed.emit()

    def _open(self, image: str | None) -> None:
        if image != self._image:
            self._image, self.picture, self.fault = image, None, ""
            try:
                self.picture = None if image is None else Picture(image)
            except DampfrossError as fault:
                self.fault = str(fault)

    def _marks(self) -> Marks:
        if not self._marked:
            return {}
        terrains = self._document.map.terrain_by_symbol
        colours = {symbol: terrain_colour(it).rgb() & 0xFFFFFF for symbol, it in terrains.items()}
        dots = {at: colours.get(symbol, 0) for at, symbol in self.examples.symbols.items()}
        return dict.fromkeys(self.examples.doubtful, DOUBT) | dots

    def _take_guess(self, guess: Guess) -> None:
        self._worker.close()
        self._document.edit(
            tr("Fill from picture"),
            lambda map: fill_terrain(map, self._document.exact_territory(), guess.symbols),
        )
        self.examples.note_fill(guess.doubtful)
        count = len(guess.symbols)
        self._page.notice.say(
            trn(
                "{n} hex was read from the picture.", "{n} hexes were read from the picture.", count
            )
        )

    def _take_failure(self, fault: Exception) -> None:
        self._worker.close()
        why = str(fault) if isinstance(fault, DampfrossError) else repr(fault)
        self._page.notice.say(tr("The board was not filled. {why}", why=why))
        self.changed.emit()


def _basis(map: Map) -> object:
    """What a fill that is under way relies on."""
    picture = map.underlay and (map.underlay.image, map.underlay.pins)
    return map.terrain, map.layout, map.terrains, [it.at for it in map.cities], picture
