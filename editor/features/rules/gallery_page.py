"""The ready rules, to tick and combine."""

from functools import partial
from typing import Any, NamedTuple

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel

from dampfross.editor.base.plain_text import as_caption, bold_label, plain_label
from dampfross.editor.features.rules.keys import PAYMENTS, flat, matches
from dampfross.editor.features.rules.layers import RuleLayers
from dampfross.editor.features.rules.pages import RulesPage
from dampfross.engine.map import Map
from dampfross.engine.messages import tr
from dampfross.engine.rules import rules_for
from dampfross.engine.rules.gallery import Grievance, ReadyRule, gallery
from dampfross.engine.rules.sentences import house_rules


class Choice(NamedTuple):
    ready: ReadyRule
    box: QCheckBox
    words: QLabel


class GalleryPage(RulesPage):
    def __init__(self, layers: RuleLayers) -> None:
        about = tr("Tick the rules that answer your table's grievances. The lab can try them all.")
        super().__init__(layers, tr("Gallery"), about)
        grid, blank = QGridLayout(), Map.blank("", 1, 1)
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(16)
        self.column.addLayout(grid)
        self.choices: list[Choice] = []
        self._headings = {it: bold_label(tr("“{name}”", name=it.words), 1.05) for it in Grievance}
        for grievance, heading in self._headings.items():
            grid.addWidget(heading, grid.rowCount(), 0, 1, 2)
            for ready in (it for it in gallery() if it.grievance is grievance):
                said = " ".join(house_rules(rules_for(blank, ready.house)))
                words = plain_label(said.removeprefix(f"{ready.title}: "), wrap=True)
                box, line = QCheckBox(as_caption(ready.title)), grid.rowCount()
                box.clicked.connect(partial(self._tick, ready))
                grid.addWidget(box, line, 0)
                grid.addWidget(words, line, 1)
                self.choices.append(Choice(ready, box, words))

    def refresh(self) -> None:
        for ready, box, _ in self.choices:
            box.setChecked(self._is_on(ready))

    def search(self, query: str) -> bool:
        found = set[Grievance]()
        for ready, box, words in self.choices:
            fits = matches(query, ready.title, ready.grievance.words, words.text())
            found |= {ready.grievance} if fits else set()
            box.setVisible(fits)
            words.setVisible(fits)
        for grievance, heading in self._headings.items():
            heading.setVisible(grievance in found)
        return bool(found)

    def count(self) -> int:
        return sum(self._is_on(it.ready) for it in self.choices)

    def _is_on(self, ready: ReadyRule) -> bool:
        if new := ready.changes.get("payments"):
            return any(_is_alike(it, new[0]) for it in self.layers.value(PAYMENTS))
        return all(self.layers.value(key) == it for key, it in flat(ready.changes).items())

    def _tick(self, ready: ReadyRule, *_: bool) -> None:
        layers, was_on = self.layers, self._is_on(ready)
        for key, value in flat(ready.changes).items():
            if key == PAYMENTS:
                others = [it for it in layers.value(key) if not _is_alike(it, value[0])]
                layers.set_or_drop(key, others if was_on else others + value)
            elif was_on:
                beneath = layers.value_beneath(key)
                layers.set_or_drop(key, layers.default(key) if beneath == value else beneath)
            else:
                layers.set_or_drop(key, value)
        self.changed.emit()


def _is_alike(one: dict[str, Any], other: dict[str, Any]) -> bool:
    """Whatever they are called, which may be in another language."""
    return one | {"name": ""} == other | {"name": ""}
