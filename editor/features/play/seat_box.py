"""Choosing who plays a seat."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate, QStyleOptionViewItem

from dampfross.editor.base.icons import icon
from dampfross.engine.messages import tr

_LINE = Qt.ItemDataRole.ToolTipRole
_PADDING = QSize(12, 8)


class Opponent(NamedTuple):
    title: str
    line: str


def opponents() -> dict[str, Opponent]:
    """By the bot's name, weakest first."""
    return {
        "random": Opponent(tr("Beginner"), tr("Builds and runs by chance.")),
        "greedy": Opponent(tr("Amateur"), tr("Always builds to the nearest city.")),
        "planner": Opponent(tr("Planner"), tr("Builds for the runs to come.")),
        "club": Opponent(tr("Club player"), tr("Plays well, and in another style in every game.")),
        "master": Opponent(tr("Master"), tr("Looks ahead, and plays against the leader.")),
    }


class _TwoLines(QStyledItemDelegate):
    """In the open list, a row has stars for its strength, and its line below the title."""

    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        option.text = f"{index.data()}  {'★' * index.row()}\N{LINE SEPARATOR}{index.data(_LINE)}"

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return super().sizeHint(option, index) + _PADDING


class SeatBox(QComboBox):
    """Chooses between a person and the bots. Its data is the bot's name, or None."""

    def __init__(self, bot: str | None) -> None:
        super().__init__()
        self.setAccessibleName(tr("Played by"))
        self.setItemDelegate(_TwoLines(self))
        self.addItem(icon("account-outline"), tr("Person"))
        self.setItemData(0, tr("Plays with the mouse, and can ask for hints."), _LINE)
        for row, (name, opponent) in enumerate(opponents().items(), 1):
            self.addItem(icon("robot-outline"), opponent.title, name)
            self.setItemData(row, opponent.line, _LINE)
        self.currentIndexChanged.connect(self._explain)
        self.show_bot(bot)
        self._explain()

    def show_bot(self, bot: str | None) -> None:
        self.setCurrentIndex(max(self.findData(bot), 0) if bot else 0)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0))
        super().showPopup()

    def _explain(self) -> None:
        self.setToolTip(self.currentData(_LINE))
