"""How a passage that the search found looks in the list."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPalette
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

Index = QModelIndex | QPersistentModelIndex
_MARGIN = 6
_EXCERPT_LINES = 3


class FindingDelegate(QStyledItemDelegate):
    """A text of two lines is a bold title over an excerpt. Any other is shown as usual."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        if "\n" not in index.data():
            return super().sizeHint(option, index)
        return QSize(0, (1 + _EXCERPT_LINES) * option.fontMetrics.lineSpacing() + 2 * _MARGIN)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        title, _, excerpt = index.data().partition("\n")
        if not excerpt:
            super().paint(painter, option, index)
            return
        style = option.widget.style()
        style.drawPrimitive(
            QStyle.PrimitiveElement.PE_PanelItemViewItem, option, painter, option.widget
        )
        roles, is_chosen = QPalette.ColorRole, option.state & QStyle.StateFlag.State_Selected
        room, bold = option.rect.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN), QFont(option.font)
        bold.setBold(True)
        painter.save()
        painter.setPen(option.palette.color(roles.HighlightedText if is_chosen else roles.Text))
        painter.setFont(bold)
        # The heading, at the end, says more than the page.
        painter.drawText(
            room, 0, QFontMetrics(bold).elidedText(title, Qt.TextElideMode.ElideLeft, room.width())
        )
        painter.setFont(option.font)
        room.setTop(room.top() + option.fontMetrics.lineSpacing())
        painter.drawText(room, Qt.TextFlag.TextWordWrap, excerpt)
        painter.restore()
