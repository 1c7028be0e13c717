"""Saying what the search may do."""

import random
from collections.abc import Sequence

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLayout, QPushButton

from dampfross.editor.base.number_box import NumberBox
from dampfross.editor.base.plain_text import as_caption
from dampfross.editor.base.widgets import hbox
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.features.lab.widgets import Column, Note, RulesField, heading
from dampfross.engine.balance import Lever, Scope
from dampfross.engine.balance.scope import players_for
from dampfross.engine.map.areas import Area
from dampfross.engine.messages import tr, trn
from dampfross.engine.rules import PLAYER_COUNTS

_SEEDS = 1_000_000


class ScopeForm(Column):
    def __init__(self, document: MapDocument, settings: QSettings) -> None:
        super().__init__()
        self.players = {n: QCheckBox(str(n)) for n in PLAYER_COUNTS}
        for count, box in self.players.items():
            box.setChecked(count in players_for(document.map))
            box.setAccessibleName(trn("{n} player", "{n} players", count))
            box.toggled.connect(self._suit_time)
        self.levers = {it: QCheckBox(as_caption(it.words)) for it in Lever}
        for box in self.levers.values():
            box.setChecked(True)
        self.unlock = QPushButton(tr("Unlock all"))
        self.minutes = NumberBox(minimum=1, maximum=600)
        self.rules = RulesField(document, settings)
        self.seed = NumberBox(maximum=2**31 - 1, value=random.randrange(_SEEDS))
        self._usual_minutes = self.minutes.value()
        self._suit_time()

        form = QFormLayout()
        form.addRow(tr("Minutes"), self.minutes)
        form.addRow(tr("Rules"), self.rules)
        form.addRow(tr("Seed"), self.seed)
        locking = tr("Click a city on your map, or drag over an area, to keep it as it is.")
        parts: dict[str, Sequence[QLayout]] = {
            tr("Fair for so many players"): [hbox(*self.players.values())],
            tr("It may"): [hbox(it) for it in self.levers.values()],
            tr("Locks"): [hbox(Note(locking)), hbox(self.unlock)],
            tr("Games"): [form],
        }
        for title, layouts in parts.items():
            self.rows.addWidget(heading(title))
            for layout in layouts:
                self.rows.addLayout(layout)
            self.rows.addSpacing(10)

    def scope(self, locked: Area = frozenset()) -> Scope:
        players = tuple(n for n, box in self.players.items() if box.isChecked())
        levers = frozenset(it for it, box in self.levers.items() if box.isChecked())
        return Scope(players, levers, locked)

    def _suit_time(self) -> None:
        """Unless the designer has set it."""
        usual = max(self.scope().usual_seconds // 60, 1)
        if self.minutes.value() == self._usual_minutes:
            self.minutes.setValue(usual)
        self._usual_minutes = usual
