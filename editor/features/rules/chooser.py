"""Choosing a preset or a rules file."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSettings, Signal
from PySide6.QtWidgets import QComboBox

from dampfross.editor.base.dialogs.files import ask_open_paths
from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.base.plain_text import shortened
from dampfross.engine.files import load_rules, shipped_rules
from dampfross.engine.map import Map
from dampfross.engine.messages import DampfrossError, tr
from dampfross.engine.rules import HouseRules

_LAST, _FILES = "rules/last", "rules/files"
_MOST_FILES = 5


class RulesChoice(NamedTuple):
    house: HouseRules
    path: Path | None = None
    """None for rules that are in no file."""

    @property
    def own_file(self) -> Path | None:
        return None if self.path in shipped_rules().values() else self.path


def standard_choice() -> RulesChoice:
    return _loaded(shipped_rules()["dampfross"])


class RulesChooser(QComboBox):
    """Offers the presets and the files used lately, and begins with those of the last game."""

    chosen = Signal()

    def __init__(self, settings: QSettings, map: Map) -> None:
        super().__init__()
        self.setAccessibleName(tr("Rules"))
        # A long name does not widen the dialog, only the list.
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(16)
        self._settings, self._map = settings, map
        self._choices: list[RulesChoice] = []
        presets = sorted(shipped_rules().values(), key=lambda it: "dampfross" not in it.stem)
        for path in [*presets, *(Path(it) for it in _recent(settings))]:
            # A file that has gone or is broken is simply not offered.
            with suppress(DampfrossError):
                self._choices.append(_loaded(path))
        last = (it for it in self._choices if str(it.path) == settings.value(_LAST))
        self.choice = next(last, standard_choice())
        self.activated.connect(self._activate)
        self.choose(self.choice)

    @property
    def house(self) -> HouseRules:
        return self.choice.house

    def choose(self, choice: RulesChoice) -> None:
        paths = [it.path for it in self._choices]
        place = paths.index(choice.path) if choice.path in paths else len(paths)
        self._choices[place : place + 1] = [choice]
        self.choice = choice
        self.clear()
        self.addItems([*(_caption(it, self._map) for it in self._choices), tr("Another file…")])
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        self.setCurrentIndex(place)
        self.chosen.emit()

    def show_map(self, map: Map) -> None:
        """The map may have other rules of its own by now."""
        self._map = map
        for place, choice in enumerate(self._choices):
            self.setItemText(place, _caption(choice, map))

    def note_saved(self, saved: RulesChoice) -> None:
        """If these are the unsaved rules on show, they have a file now."""
        if not self.choice.path and self.house.name == saved.house.name:
            self._choices.remove(self.choice)
            self.choose(saved)

    def remember(self) -> None:
        if self.choice.path:
            self._settings.setValue(_LAST, str(self.choice.path))
        if self.choice.own_file:
            offer_file(self._settings, self.choice.own_file)

    def _activate(self, place: int) -> None:
        if place < len(self._choices):
            self.choose(self._choices[place])
            return
        choice = self.choice
        for path in ask_open_paths(self, self._settings, tr("Open house rules"))[:1]:
            try:
                choice = _loaded(path)
            except DampfrossError as fault:
                show_error(self, tr("“{file}” cannot be opened.", file=path.name), fault)
        self.choose(choice)


def offer_file(settings: QSettings, path: Path) -> None:
    """In every list of rules from now on."""
    files = dict.fromkeys([str(path), *_recent(settings)])
    settings.setValue(_FILES, list(files)[:_MOST_FILES])


def _recent(settings: QSettings) -> list[str]:
    files = settings.value(_FILES, [], list)
    return [str(it) for it in files] if isinstance(files, list) else []


def _loaded(path: Path) -> RulesChoice:
    return RulesChoice(load_rules(path), path)


def _caption(choice: RulesChoice, map: Map) -> str:
    if choice.house == HouseRules() and map.rules:
        if not map.rules_name:
            return tr("The map's own")
        return tr("{name} (the map's own)", name=shortened(map.rules_name, 40))
    name = shortened(choice.house.name, 40)
    if choice.own_file:
        return f"{name} ({shortened(choice.own_file.name, 30)})"
    return name if choice.path else tr("{name} (not saved)", name=name)
