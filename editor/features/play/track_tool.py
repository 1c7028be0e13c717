"""What the tools that work on track share: the hex pointed at, and links that are dragged."""

from dampfross.editor.base.canvas.tool import CanvasTool, Mouse
from dampfross.engine.game import Board
from dampfross.engine.map import Hex


class TrackTool(CanvasTool):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board
        self._pointed: Hex | None = None
        self._drawn: list[Hex] = []
        """A tool puts the first hex here, and a drag leads on from it."""

    def hover(self, mouse: Mouse) -> None:
        if mouse.hex != self._pointed:
            self._pointed = mouse.hex
            self.changed.emit()

    def leave(self) -> None:
        self._pointed = None
        self.changed.emit()

    def drag(self, mouse: Mouse) -> None:
        """The path has no gaps, and going back over it takes links away."""
        drawn = self._drawn
        for at in self._board.map.layout.line(drawn[-1], mouse.hex)[1:] if drawn else ():
            if drawn[-2:-1] == [at]:
                drawn.pop()
            else:
                drawn.append(at)
        self.hover(mouse)
