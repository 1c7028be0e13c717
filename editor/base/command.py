"""One thing that the user can ask of the window."""

from typing import Literal, NamedTuple, TypeAlias

from PySide6.QtGui import QKeySequence

Needs: TypeAlias = Literal["nothing", "page", "map"]


class Command(NamedTuple):
    name: str
    title: str
    icon: str = ""
    keys: tuple[str, ...] = ()
    needs: Needs = "page"
    """What must be in front for it to be enabled."""
    checkable: bool = False
    group: str = ""
    """The menus list all commands of a group where they name it with `@`."""


def key_name(key: QKeySequence | str) -> str:
    """As it is written on this keyboard."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def control_key() -> str:
    """What this keyboard calls the key that Qt calls Ctrl: on a Mac it is the command key."""
    return key_name("Ctrl+A").removesuffix("A").removesuffix("+")
