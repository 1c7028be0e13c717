"""Choosing who plays a seat."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from dampfross.editor.base.icons import icon
from dampfross.engine.bots import BOTS
from dampfross.engine.messages import tr


class SeatBox(QComboBox):
    """Chooses between a person and the bots. Its data is the bot's name, or None."""

    def __init__(self, bot: str | None) -> None:
        super().__init__()
        self.setAccessibleName(tr("Played by"))
        self.addItem(icon("account-outline"), tr("Person"))
        manners = {
            "greedy": tr("A fair opponent, who always builds to the nearest city."),
            "planner": tr("The strongest opponent, who thinks of the runs to come."),
            "random": tr("The weakest opponent, who builds and runs by chance."),
        }
        for row, name in enumerate(BOTS, 1):
            self.addItem(icon("robot-outline"), tr("Bot: {name}", name=name), name)
            self.setItemData(row, manners.get(name), Qt.ItemDataRole.ToolTipRole)
        self.currentIndexChanged.connect(self._explain)
        self.show_bot(bot)

    def show_bot(self, bot: str | None) -> None:
        self.setCurrentIndex(max(self.findData(bot), 0) if bot else 0)

    def _explain(self) -> None:
        self.setToolTip(self.currentData(Qt.ItemDataRole.ToolTipRole) or "")
