"""What the user can ask of the window: each command is one record, and gets one action."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence

from dampfross.editor.base.icons import icon
from dampfross.editor.base.plain_text import as_caption, as_tooltip
from dampfross.editor.base.tabs import Tabs

Front = TypeVar("Front")

ALWAYS = object
"""What a command needs that works with any page in front, or none."""


@dataclass(frozen=True)
class Command(Generic[Front]):
    name: str
    title: str
    needs: type[Front]
    """The class of page that must be in front. The functions below are given that page."""
    run: Callable[[Front], object]
    menu: str = ""
    """The sections of `shell/menus.py` that list it, with spaces between them."""
    icon: str = ""
    keys: str = ""
    """With spaces between them. Menus and tooltips show the first."""
    _: KW_ONLY
    enabled: Callable[[Front], bool] | None = None
    checked: Callable[[Front], bool] | None = None
    checkable: bool = False
    """It has a tick that the action keeps by itself, without `checked`."""
    separated: bool = False
    """A line stands before it."""
    page_only: bool = False
    """Its keys work only while the page has the keyboard, and not in a panel."""
    summary: str = ""
    """For its card on the welcome page."""


class Actions(dict[str, QAction]):
    """A window's actions by name. They follow the page in front."""

    def __init__(self, tabs: Tabs) -> None:
        self._tabs = tabs
        self.records: list[Command[Any]] = []
        self._changing: list[Command[Any]] = []
        tabs.switched.connect(lambda: self._update(self.records))
        tabs.changed.connect(self.refresh)

    def add(self, *commands: Command[Any]) -> None:
        for command in commands:
            if command.name in self:
                raise ValueError(f"there are two commands called {command.name!r}")
            owner = self._tabs if command.page_only else self._tabs.window()
            action = self[command.name] = QAction(owner)
            action.setShortcuts([QKeySequence(key) for key in command.keys.split()])
            if command.page_only:
                action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            action.setCheckable(command.checkable or bool(command.checked))
            action.triggered.connect(partial(self._run, command))
            self.relabel(command.name, command.title, command.icon)
            owner.addAction(action)
        self.records += commands
        self._changing += [it for it in commands if it.enabled or it.checked]
        self._update(list(commands))

    def section(self, name: str) -> list[Command[Any]]:
        return [it for it in self.records if name in it.menu.split()]

    def relabel(self, name: str, title: str, icon_name: str = "") -> None:
        action = self[name]
        action.setText(as_caption(title))
        action.setToolTip(with_key(title.rstrip("…"), action.shortcut()))
        if icon_name:
            action.setIcon(icon(icon_name))

    def refresh(self) -> None:
        """Ask `enabled` and `checked` again. That happens whenever the front page changes."""
        self._update(self._changing)

    def _update(self, commands: list[Command[Any]]) -> None:
        page = self._tabs.page
        for command in commands:
            action, fits = self[command.name], isinstance(page, command.needs)
            # A disabled action leaves its keys to the page.
            action.setEnabled(fits and (not command.enabled or command.enabled(page)))
            if fits and command.checked:
                action.setChecked(command.checked(page))

    def _run(self, command: Command[Any], _checked: bool = False) -> None:
        if isinstance(self._tabs.page, command.needs):
            command.run(self._tabs.page)


def title_of(action: QAction) -> str:
    return action.text().replace("&&", "&")


def key_of(action: QAction) -> str:
    return key_name(action.shortcut())


def with_key(title: str, key: QKeySequence) -> str:
    """A tooltip that names the key, if there is one."""
    words = key_name(key)
    return as_tooltip(f"{title} ({words})" if words else title)


def key_name(key: QKeySequence | str) -> str:
    """As it is written on this keyboard."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def control_key() -> str:
    """What this keyboard calls the key that Qt calls Ctrl: on a Mac it is the command key."""
    return key_name("Ctrl+A").removesuffix("A").removesuffix("+")
