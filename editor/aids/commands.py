"""This feature's commands."""

from typing import TYPE_CHECKING

from dampfross.editor.command import Command

if TYPE_CHECKING:
    from dampfross.editor.window import MainWindow


def commands() -> list[Command]:
    return []


def install(window: "MainWindow") -> None:
    pass
