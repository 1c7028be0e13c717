"""An undo step between two immutable states, which share what did not change."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtGui import QUndoCommand

State = TypeVar("State")

_TYPING = 1


class UndoStep(QUndoCommand, Generic[State]):
    """With `typing`, it joins the step before if that has the same name."""

    def __init__(
        self, name: str, show: Callable[[State], None], old: State, new: State, typing: bool = False
    ) -> None:
        super().__init__(name)
        self._show, self._old, self._new, self._typing = show, old, new, typing

    def id(self) -> int:
        return _TYPING if self._typing else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, UndoStep) or other.text() != self.text():
            return False
        self._new = other._new
        return True

    def undo(self) -> None:
        self._show(self._old)

    def redo(self) -> None:
        self._show(self._new)
