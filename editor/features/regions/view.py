"""The large side of the dialog: the world, the preview, or both."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from dampfross.editor.base.plain_text import plain_label
from dampfross.editor.features.regions.city_choices import CityChoices
from dampfross.editor.features.regions.jobs import DraftResult
from dampfross.editor.features.regions.message_strip import MessageStrip
from dampfross.editor.features.regions.preview import PreviewCanvas
from dampfross.editor.features.regions.world_map import WorldMap
from dampfross.engine.geo.request import Draft
from dampfross.engine.messages import tr, trn


class RegionView(QWidget):
    def __init__(self, choices: CityChoices) -> None:
        super().__init__()
        self.world, self.canvas, self.message = WorldMap(), PreviewCanvas(choices), MessageStrip()
        self.summary = plain_label(wrap=True)
        """For the dialog to place beside its buttons."""
        self._world_side = QWidget()
        column = QVBoxLayout(self._world_side)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.world, 1)
        column.addWidget(plain_label(tr("The wheel zooms, and the right button pans."), wrap=True))
        self._progress = QProgressBar(self.canvas, maximum=0, textVisible=False)
        self._progress.setAccessibleName(tr("Progress"))
        self._progress.setFixedHeight(6)
        self._progress.hide()
        top = QVBoxLayout(self.canvas)
        top.setContentsMargins(0, 0, 0, 0)
        top.addWidget(self._progress, 0, Qt.AlignmentFlag.AlignTop)
        row = QHBoxLayout()
        row.addWidget(self._world_side, 4)
        row.addWidget(self.canvas, 5)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addLayout(row, 1)
        whole.addWidget(self.message)

    def show_world(self) -> None:
        if not self.world.box:
            self.canvas.hide()
        self._world_side.show()
        self.world.setFocus()

    def show_nothing(self) -> None:
        self.canvas.hide()
        self.canvas.fade()
        self._world_side.show()
        self.message.remark()
        self.summary.setText(tr("Type a name, click a country, or drag a box around your region."))

    def show_drafting(self) -> None:
        if self.world.box:
            self.canvas.show()
        if self.canvas.is_stale:
            self.canvas.fade(tr("Drafting the board…"))
        self._progress.show()
        self.summary.setText(tr("Drafting the board…"))

    def show_preview(self, preview: DraftResult) -> None:
        self._world_side.setVisible(self.world.box is not None)
        self.canvas.show()
        self.canvas.show_preview(preview)
        self._progress.hide()
        self.message.remark("\n".join(map(str, preview.draft.remarks)))
        self.summary.setText(_summary(preview.draft))

    def show_refusal(self, reason: Exception | None) -> None:
        """Without a reason, the name is only unfinished."""
        self.canvas.fade()
        self._progress.hide()
        self.message.refuse(reason or "")
        self.summary.setText("" if reason else tr("Type on, or choose a name from the list."))


def _summary(draft: Draft) -> str:
    map = draft.map
    numbered = sum(bool(it.numbers) for it in map.cities)
    parts = [
        trn("{n} hex of home land", "{n} hexes of home land", draft.home_hexes),
        trn("{n} numbered city", "{n} numbered cities", numbered),
        trn("{n} river", "{n} rivers", len(map.rivers)),
    ]
    if map.ferries:
        parts.append(trn("{n} ferry", "{n} ferries", len(map.ferries)))
    return tr("{name}: {parts}.", name=map.name, parts=parts)
