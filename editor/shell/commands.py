"""The commands that go to whichever page is in front: saving, undoing and the view."""

from dataclasses import replace

from PySide6.QtCore import QObject

from dampfross.editor.base.command import ALWAYS, Command
from dampfross.editor.base.page import Page
from dampfross.editor.base.window import Window
from dampfross.engine.messages import tr

_ZOOM_STEP = 1.25
_TOGGLES = {"grid": True, "hex_names": False}


class PageCommands(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window.tabs)
        self._tabs, self._actions, self._settings = window.tabs, window.commands, window.settings
        tabs, history = window.tabs, window.tabs.history
        self._actions.add(
            Command("save", tr("Save"), Page, tabs.save, "save", "content-save-outline", "Ctrl+S"),
            Command(
                "save_as",
                tr("Save as…"),
                Page,
                lambda page: page.save_as(),
                "save",
                "content-save-edit-outline",
                "Ctrl+Shift+S",
            ),
            Command("close", tr("Close"), Page, tabs.close_page, "close", "close", "Ctrl+W"),
            Command(
                "quit",
                tr("Quit"),
                ALWAYS,
                lambda _: window.close(),
                "close",
                "exit-to-app",
                "Ctrl+Q",
            ),
            Command("undo", tr("Undo"), Page, lambda page: page.undo(), "undo", "undo", "Ctrl+Z"),
            Command(
                "redo",
                tr("Redo"),
                Page,
                lambda page: page.redo(),
                "undo",
                "redo",
                "Ctrl+Shift+Z Ctrl+Y",
            ),
            Command(
                "zoom_in",
                tr("Zoom in"),
                Page,
                _zoom_in,
                "zoom",
                "magnify-plus-outline",
                "Ctrl++ Ctrl+=",
            ),
            Command(
                "zoom_out",
                tr("Zoom out"),
                Page,
                _zoom_out,
                "zoom",
                "magnify-minus-outline",
                "Ctrl+-",
            ),
            Command(
                "fit",
                tr("Fit the board"),
                Page,
                lambda page: page.canvas.fit(),
                "zoom",
                "fit-to-screen-outline",
                "Ctrl+0 Ctrl+B",
            ),
            Command(
                "grid",
                tr("Grid"),
                Page,
                self._toggle,
                "show",
                "hexagon-multiple-outline",
                "Ctrl+G",
                checkable=True,
            ),
            Command(
                "hex_names",
                tr("Hex names"),
                Page,
                self._toggle,
                "show",
                "alphabetical-variant",
                "Ctrl+Shift+G",
                checkable=True,
            ),
        )
        for name, default in _TOGGLES.items():
            action = self._actions[name]
            action.setChecked(bool(self._settings.value(f"view/{name}", default, bool)))
            action.setIconVisibleInMenu(False)  # A tick says more than an icon that is pressed in.
        tabs.switched.connect(self._apply_style)
        tabs.switched.connect(self._show_history)
        for signal in (history.canUndoChanged, history.canRedoChanged, history.indexChanged):
            signal.connect(self._show_history)

    def _show_history(self) -> None:
        history, actions = self._tabs.history, self._actions
        actions["undo"].setEnabled(history.canUndo())
        actions["redo"].setEnabled(history.canRedo())
        undone, redone = history.undoText(), history.redoText()
        actions.relabel("undo", tr("Undo: {step}", step=undone) if undone else tr("Undo"))
        actions.relabel("redo", tr("Redo: {step}", step=redone) if redone else tr("Redo"))

    def _toggle(self, _: Page) -> None:
        for name in _TOGGLES:
            self._settings.setValue(f"view/{name}", self._actions[name].isChecked())
        self._apply_style()

    def _apply_style(self) -> None:
        if page := self._tabs.page:
            grid, names = (self._actions[name].isChecked() for name in _TOGGLES)
            page.canvas.set_style(replace(page.canvas.board_style, grid=grid, hex_names=names))


def _zoom_in(page: Page) -> None:
    page.canvas.zoom_by(_ZOOM_STEP)


def _zoom_out(page: Page) -> None:
    page.canvas.zoom_by(1 / _ZOOM_STEP)
