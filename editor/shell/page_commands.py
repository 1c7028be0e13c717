"""What the actions do that go to whichever page is in front: saving, undoing and the view."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QSettings

from dampfross.editor.base.page import Page
from dampfross.editor.shell.actions import Actions
from dampfross.editor.shell.tabs import Tabs
from dampfross.engine.messages import tr

_ZOOM_STEP = 1.25
_TOGGLES = {"grid": True, "hex_names": False}


class PageCommands(QObject):
    def __init__(self, tabs: Tabs, actions: Actions, settings: QSettings) -> None:
        super().__init__(tabs)
        self._tabs, self._actions, self._settings = tabs, actions, settings
        for name, default in _TOGGLES.items():
            actions[name].setChecked(bool(settings.value(f"view/{name}", default, bool)))
            # A tick says more than an icon that is pressed in.
            actions[name].setIconVisibleInMenu(False)
        on_page = self._on_page
        actions.bind(
            save=on_page(tabs.save),
            save_as=on_page(lambda page: page.save_as()),
            close=on_page(tabs.close_page),
            undo=on_page(lambda page: page.undo()),
            redo=on_page(lambda page: page.redo()),
            zoom_in=on_page(lambda page: page.canvas.zoom_by(_ZOOM_STEP)),
            zoom_out=on_page(lambda page: page.canvas.zoom_by(1 / _ZOOM_STEP)),
            fit=on_page(lambda page: page.canvas.fit()),
            **dict.fromkeys(_TOGGLES, self._toggle),
        )
        tabs.switched.connect(self._switch)
        history = tabs.history
        for signal in (history.canUndoChanged, history.canRedoChanged, history.indexChanged):
            signal.connect(self._show_history)
        self._switch()

    def _on_page(self, command: Callable[[Page], object]) -> Callable[[], object]:
        return lambda: self._tabs.page and command(self._tabs.page)

    def _switch(self) -> None:
        self._actions.allow("page", self._tabs.page is not None)
        self._show_history()
        self._apply_style()

    def _show_history(self) -> None:
        history, actions = self._tabs.history, self._actions
        actions["undo"].setEnabled(history.canUndo())
        actions["redo"].setEnabled(history.canRedo())
        undone, redone = history.undoText(), history.redoText()
        actions.relabel("undo", tr("Undo: {step}", step=undone) if undone else tr("Undo"))
        actions.relabel("redo", tr("Redo: {step}", step=redone) if redone else tr("Redo"))

    def _toggle(self) -> None:
        for name in _TOGGLES:
            self._settings.setValue(f"view/{name}", self._actions[name].isChecked())
        self._apply_style()

    def _apply_style(self) -> None:
        if page := self._tabs.page:
            grid, names = (self._actions[name].isChecked() for name in _TOGGLES)
            page.canvas.set_style(replace(page.canvas.board_style, grid=grid, hex_names=names))
