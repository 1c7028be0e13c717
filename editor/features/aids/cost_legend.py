"""The legend of the building costs, in a corner of the board."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QFrame, QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from dampfross.editor.base.icons import icon
from dampfross.editor.base.plain_text import plain_label
from dampfross.editor.drawing.board import terrain_colour
from dampfross.editor.drawing.fonts import board_font
from dampfross.editor.features.aids.cost_bands import COLOURS, CostBands
from dampfross.engine.map import PLAIN
from dampfross.engine.messages import tr

_MARGIN = 10
_WIDTH = 310


def _on_plain(tint: str) -> QColor:
    """A tint as it looks on the board."""
    ground, over = terrain_colour(PLAIN), QColor(tint)
    return QColor.fromRgbF(
        ground.redF() * over.redF(), ground.greenF() * over.greenF(), ground.blueF() * over.blueF()
    )


class _Scale(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.bands: CostBands | None = None
        self.setFixedHeight(28)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.bands is None:
            return
        step = self.width() / self.bands.count
        with QPainter(self) as painter:
            painter.setFont(board_font(11))
            for band, colour in enumerate(COLOURS[: self.bands.count]):
                swatch = QRectF(band * step, 0, step, 13).toRect()
                painter.fillRect(swatch, _on_plain(colour))
                painter.drawText(QRectF(band * step, 14, step, 14), str(band * self.bands.width))


class CostLegend(QFrame):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over, frameShape=QFrame.Shape.StyledPanel)
        self.setAutoFillBackground(True)
        self._over = over
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setFixedWidth(_WIDTH)
        self.city = QComboBox(maxVisibleItems=20, minimumContentsLength=8)
        self.city.setAccessibleName(tr("City"))
        self.city.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.city.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.cross = QToolButton(autoRaise=True)
        self.cross.setAccessibleName(tr("Hide the building costs"))
        self.cross.setIcon(icon("close"))
        self.cross.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.cross.setToolTip(tr("Hide the building costs"))
        self.reading = plain_label()
        self._scale = _Scale()
        head = QHBoxLayout()
        head.addWidget(plain_label(tr("Cost from")))
        head.addWidget(self.city, 1)
        head.addWidget(self.cross)
        column = QVBoxLayout(self)
        column.setContentsMargins(8, 6, 8, 6)
        column.setSpacing(4)
        column.addLayout(head)
        column.addWidget(self._scale)
        column.addWidget(self.reading)
        over.installEventFilter(self)
        self.hide()

    def show_bands(self, bands: CostBands | None) -> None:
        self._scale.bands = bands
        self._scale.update()

    def show_in_corner(self) -> None:
        self.adjustSize()
        self.move(_MARGIN, self._over.height() - self.height() - _MARGIN)
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.isHidden():
            self.show_in_corner()
        return False
