"""The buttons of the welcome page."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QKeyEvent, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy

from dampfross.editor.base.icons import ACCENT, icon
from dampfross.editor.base.plain_text import as_caption, bold_label, plain_label

_Role = QPalette.ColorRole
_PAD = 10
_ICON = 24


class _Card(QAbstractButton):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = " ".join(title.split())
        self.setText(as_caption(title))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def _paint_ground(self, painter: QPainter) -> None:
        edge = self.palette().color(_Role.Text)
        edge.setAlpha(40)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        lit = self.underMouse() or self.hasFocus()
        painter.setPen(QPen(QColor(ACCENT), 2) if lit else QPen(edge, 1))
        painter.setBrush(self.palette().color(_Role.Base))
        inset = 1 if lit else 0.5
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), 7, 7)

    def _write(self, painter: QPainter, line: QRect, text: str, align: Qt.AlignmentFlag) -> None:
        cut = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, line.width())
        painter.drawText(line, align | Qt.AlignmentFlag.AlignVCenter, cut)


class RowCard(_Card):
    """An icon and a title, and below that perhaps a fainter line."""

    def __init__(self, picture: QIcon, title: str, detail: str = "") -> None:
        super().__init__(title)
        self.setIcon(picture)
        self._detail = " ".join(detail.split())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(260, self.fontMetrics().height() * (2 if self._detail else 1) + 2 * _PAD)

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, left = self.palette().color(_Role.Text), Qt.AlignmentFlag.AlignLeft
        line = QRect(2 * _PAD + _ICON, _PAD, 0, self.fontMetrics().height())
        line.setRight(self.width() - _PAD)
        with QPainter(self) as painter:
            self._paint_ground(painter)
            self.icon().paint(painter, QRect(_PAD, (self.height() - _ICON) // 2, _ICON, _ICON))
            painter.setPen(ink)
            self._write(painter, line, self.title, left)
            painter.setOpacity(0.62)
            self._write(
                painter, line.translated(0, line.height()), self._fitting(line.width()), left
            )

    def _fitting(self, width: int) -> str:
        """As many whole sentences of the detail as there is room for, and at least one."""
        text = self._detail
        while ". " in text and self.fontMetrics().horizontalAdvance(text) > width:
            text = text.rpartition(". ")[0] + "."
        return text


class StepsCard(_Card):
    """Numbered steps side by side, each a title and some words. A click takes the first."""

    def __init__(self, steps: Sequence[tuple[str, str]]) -> None:
        super().__init__(steps[0][0])
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        grid = QGridLayout(self)
        grid.setContentsMargins(2 * _PAD, _PAD + 4, 2 * _PAD, _PAD + 4)
        grid.setHorizontalSpacing(3 * _PAD)
        for place, (title, words) in enumerate(steps):
            grid.addWidget(head := bold_label(f"{place + 1}. {title}", 1.15), 0, place)
            head.setWordWrap(True)
            head.setAlignment(Qt.AlignmentFlag.AlignTop)
            grid.addWidget(text := plain_label(words, wrap=True), 1, place)
            text.setAlignment(Qt.AlignmentFlag.AlignTop)
            grid.setColumnStretch(place, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        tint = QColor(ACCENT)
        tint.setAlpha(36)
        with QPainter(self) as painter:
            self._paint_ground(painter)
            painter.setPen(QColor(ACCENT))
            painter.setBrush(tint)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)


class MapCard(_Card):
    """A map's picture above its name."""

    SIDE = 150

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.picture = QImage()
        self.setFixedSize(self.SIDE, self.SIDE + self.fontMetrics().height() + _PAD)

    def show_picture(self, picture: QImage) -> None:
        ratio = self.devicePixelRatioF()
        self.picture = picture.scaled(
            self._frame().size() * ratio,
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        self.picture.setDevicePixelRatio(ratio)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = self._frame()
        line = QRect(_PAD, self.SIDE, frame.width(), self.fontMetrics().height())
        with QPainter(self) as painter:
            self._paint_ground(painter)
            painter.setPen(self.palette().color(_Role.Text))
            self._write(painter, line, self.title, Qt.AlignmentFlag.AlignHCenter)
            if self.picture.isNull():
                painter.setOpacity(0.15)
                icon("map-outline").paint(painter, frame.adjusted(44, 44, -44, -44))
            else:
                place = QRect(frame.topLeft(), self.picture.deviceIndependentSize().toSize())
                place.moveCenter(frame.center())
                painter.drawImage(place.topLeft(), self.picture)

    def _frame(self) -> QRect:
        return QRect(_PAD, _PAD, self.SIDE - 2 * _PAD, self.SIDE - 2 * _PAD)
