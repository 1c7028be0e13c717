"""The accounts over the whole game."""

from typing import Any

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPalette, QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dampfross.editor.features.play.colours import seat_colours
from dampfross.editor.features.play.game_document import GameDocument
from dampfross.engine.game.accounts import cash_history
from dampfross.engine.messages import tr


class AccountsChart(QWidget):
    """A click on it goes to that move. The plot is made when it is first seen."""

    def __init__(self, document: GameDocument) -> None:
        super().__init__()
        self._document = document
        self.plot: Any = None
        self.curves: dict[str, Any] = {}
        self._now: Any = None
        self._target: Any = None
        QVBoxLayout(self).setContentsMargins(0, 0, 0, 0)

    def refresh(self) -> None:
        if not (self.plot and self.isVisible()):
            return
        game = self._document.game
        history = cash_history(game)
        for name, curve in self.curves.items():
            curve.setData([cash[name] for cash in history])
        self._now.setValue(len(self._document.shown.moves))
        self._now.setVisible(self._document.looking_back)
        target = game.rules.end.target_for(len(game.players))
        self._target.setValue(target or 0)
        self._target.setVisible(bool(target))

    def showEvent(self, event: QShowEvent) -> None:
        if not self.plot:
            self._make_plot()
        self.refresh()

    def changeEvent(self, event: QEvent) -> None:
        if self.plot and event.type() is QEvent.Type.PaletteChange:
            self._follow_theme()

    def _make_plot(self) -> None:
        import pyqtgraph

        self.plot = pyqtgraph.PlotWidget(enableMenu=False)
        self.plot.setMouseEnabled(x=False, y=False)
        self.plot.hideButtons()
        self.plot.showGrid(y=True, alpha=0.2)
        self.plot.setLabel("bottom", tr("Move"))
        self.plot.getAxis("bottom").enableAutoSIPrefix(False)
        self.plot.scene().sigMouseClicked.connect(self._go_to)
        pixel = self.devicePixelRatioF()  # These pens count in the screen's own pixels.
        names = self._document.game.state.names
        for name, colour in zip(names, seat_colours(names), strict=True):
            self.curves[name] = self.plot.plot(
                pen=pyqtgraph.mkPen(colour, width=2 * pixel),
                # Sets the black line off from a dark ground.
                shadowPen=pyqtgraph.mkPen("#ffffff70", width=3.5 * pixel),
                antialias=True,
            )
        dashes = pyqtgraph.mkPen("#888888", width=pixel, style=Qt.PenStyle.DashLine)
        self._now = pyqtgraph.InfiniteLine(pen=dashes)
        self._target = pyqtgraph.InfiniteLine(angle=0, pen=dashes)
        for line in self._now, self._target:
            self.plot.addItem(line, ignoreBounds=True)
        if layout := self.layout():
            layout.addWidget(self.plot)
        self._follow_theme()

    def _follow_theme(self) -> None:
        self.plot.setBackground(self.palette().color(QPalette.ColorRole.Base))
        for side in "left", "bottom":
            self.plot.getAxis(side).setTextPen(self.palette().color(QPalette.ColorRole.Text))

    def _go_to(self, click: Any) -> None:
        move = self.plot.getViewBox().mapSceneToView(click.scenePos()).x()
        self._document.look_at(round(move))
