"""Taking hexes off the board and putting them back, for boards that are not rectangles."""

from dampfross.editor.base.canvas.tool import Mouse
from dampfross.editor.base.dialogs.questions import Reply, Role, ask
from dampfross.editor.editing.tools.base import EditTool
from dampfross.editor.editing.tools.brush import Brush
from dampfross.engine.map import VOID, Hex, Map, Territory
from dampfross.engine.map.edits import resizing
from dampfross.engine.map.edits.painting import paint_terrain
from dampfross.engine.messages import tr


class BoardShaper(Brush):
    _before: tuple[Map, Territory]
    _putting_back = False

    def hint(self) -> str:
        if self.choices.erasing:
            return tr("Drag to put hexes back on the board.")
        return tr(
            "Drag to take hexes off the board, with the lines on them. "
            "The right button puts hexes back."
        )

    def press(self, mouse: Mouse) -> None:
        self._putting_back = mouse.right or self.choices.erasing
        self.begin_stroke(mouse)

    def begin(self) -> None:
        self._before = self.map, self.document.exact_territory()

    def dab(self, hexes: list[Hex]) -> None:
        if self._putting_back:
            self.document.draft(resizing.put_back(self._before[0], {}, self.stroke).map)
        else:
            self.document.draft(paint_terrain(self.map, hexes, VOID.symbol))

    def end(self, hexes: list[Hex]) -> None:
        if self._putting_back:
            outcome = resizing.put_back(*self._before, hexes)
            self.document.draft(outcome.map, outcome.territory)
            self.document.commit(tr("Put hexes back"))
        else:
            take_off(self, *self._before, hexes)


def take_off(tool: EditTool, map: Map, territory: Territory, hexes: list[Hex]) -> None:
    """Ask first if more than terrain and lines would go."""
    document, outcome = tool.document, resizing.take_off(map, territory, hexes)
    things = outcome.losses.phrases()
    if outcome.losses.has_names:
        question = tr("Take these hexes off the board?")
        answers = [
            Reply(tr("Take them off"), Role.AcceptRole, lambda: True),
            Reply(tr("Cancel"), Role.RejectRole, lambda: False),
        ]
        if not ask(tool.canvas, [question, tr("This removes {things}.", things=things)], answers):
            document.discard()
            return
    elif things:
        document.remarked.emit(tr("That also removed {things}.", things=things))
    document.draft(outcome.map, outcome.territory)
    document.commit(tr("Take hexes off the board"))
