"""A map being edited: its undo history, its file, and what the checks say of it."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from dampfross.editor.base.worker import Query, Workers
from dampfross.editor.editing.document.selection import ItemType, Selection
from dampfross.editor.editing.document.undo_step import UndoStep
from dampfross.engine.checks import sound_territory
from dampfross.engine.checks.problem import Problem, Severity
from dampfross.engine.files import Review, review_map, save_map
from dampfross.engine.map import Map, Territory
from dampfross.engine.map.areas import Area
from dampfross.engine.map.editing import EditError
from dampfross.engine.messages import Message


class _State(NamedTuple):
    map: Map
    territory: Territory
    selection: Selection | None
    area: Area = frozenset()


class MapDocument(QObject):
    """The only way to change the map is `edit`, or `draft` followed by `commit` or `discard`."""

    changed = Signal()
    """The map or its territory is different."""
    reviewed = Signal()
    """`problems` is up to date again."""
    selected = Signal()
    area_selected = Signal()
    saved = Signal()
    settling = Signal()
    """Whoever has input half done must commit or discard it now."""
    refused = Signal(str)
    """An edit was not made, for this reason."""
    remarked = Signal(str)
    """An edit was made, and there is this to know about it."""

    def __init__(self, map: Map, path: Path | None, workers: Workers) -> None:
        super().__init__()
        self.path = path
        self.workers = workers
        self.began_as = map
        """The map as it was opened."""
        self.undo_stack = QUndoStack(self)
        self.problems: tuple[Problem, ...] = ()
        self.is_reviewed = False
        """Whether `problems` and `territory` are those of the map as it is now."""
        self.was_reviewed = False
        """Whether the checks have answered at all yet."""
        self._state = _State(map, sound_territory(map) or {}, None)
        self._before_draft: _State | None = None
        self._query = Query(workers.checks, self)
        self._query.answered.connect(self._take_review)
        self._query.failed.connect(self._take_failure)
        self._query.ask(review_map, map)

    @property
    def map(self) -> Map:
        return self._state.map

    @property
    def territory(self) -> Territory:
        """The foreign land; while a border is open, as it last was with all borders closed."""
        return self._state.territory

    @property
    def selection(self) -> Selection | None:
        return self._state.selection

    @property
    def area(self) -> Area:
        """The selected hexes."""
        return self._state.area

    @property
    def is_modified(self) -> bool:
        return self._before_draft is not None or not self.undo_stack.isClean()

    def exact_territory(self) -> Territory:
        """`territory` without waiting for the checks, for an edit that builds on it."""
        return self.exact_territory_later()()

    def exact_territory_later(self) -> Callable[[], Territory]:
        """What `exact_territory` is now, found only when asked for, so that no stroke waits."""
        map, known, is_reviewed = self.map, self.territory, self.is_reviewed

        @cache
        def find() -> Territory:
            found = None if is_reviewed else sound_territory(map)
            return known if found is None else found

        return find

    def chosen(self, kind: ItemType) -> int | None:
        """The index of the selected item, if it is of this kind."""
        return self.selection.place if self.selection and self.selection.kind is kind else None

    def select(self, selection: Selection | None) -> None:
        if selection != self.selection:
            self._show(self._state._replace(selection=selection))

    def select_area(self, area: Area) -> None:
        if area != self.area:
            self._show(self._state._replace(area=area))

    def edit(
        self, name: str, change: Callable[[Map], Map], then: Callable[[], None] | None = None
    ) -> bool:
        """Make one undo step. If `change` refuses, say why and return False.

        `then` may adjust the selection or the territory, as part of the same step.
        """
        self.settle()
        return self.finish(name, change, then)

    def finish(
        self, name: str, change: Callable[[Map], Map], then: Callable[[], None] | None = None
    ) -> bool:
        """Like `edit`, but as the last change to the present draft."""
        try:
            self.draft(change(self.map))
        except EditError as refusal:
            self.refused.emit(str(self.map.names.worded(refusal.message)))
            return False
        if then:
            then()
        self.commit(name)
        return True

    def draft(self, map: Map, territory: Territory | None = None, area: Area | None = None) -> None:
        """Show a map that is not yet an undo step, as during a drag. The checks wait for it."""
        if map is self.map and territory is None and area is None:
            return
        self._before_draft = self._before_draft or self._state
        self._query.cancel()
        self.is_reviewed = False
        territory = self.territory if territory is None else territory
        self._show(_State(map, territory, self.selection, self.area if area is None else area))

    def commit(self, name: str) -> None:
        """Turn the drafts so far into one undo step, unless they changed nothing."""
        before, self._before_draft = self._before_draft, None
        if before is None:
            return
        if before.map == self.map:
            self._restore(before._replace(selection=self.selection, area=self.area))
        else:
            self.undo_stack.push(UndoStep(name, self._restore, before, self._state))

    def discard(self) -> None:
        if self._before_draft:
            self._restore(self._before_draft)

    def settle(self) -> None:
        """End whatever is half done, before the map is saved, played or edited from elsewhere."""
        self.settling.emit()
        self.discard()

    def save(self, path: Path) -> None:
        self.settle()
        save_map(self.map, path)
        self.path = path
        self.undo_stack.setClean()
        self.saved.emit()

    def review_now(self) -> None:
        """Bring `problems` up to date without waiting for the worker."""
        if not self.is_reviewed:
            self._query.cancel()
            self._take_review(review_map(self.map))

    def _restore(self, state: _State) -> None:
        self._before_draft = None
        self.is_reviewed = False
        self._query.ask(review_map, state.map)
        self._show(state)

    def _show(self, state: _State) -> None:
        if state.selection and not state.selection.exists_in(state.map):
            state = state._replace(selection=None)
        old, self._state = self._state, state
        if state.map is not old.map or state.territory is not old.territory:
            self.changed.emit()
        if state.selection != old.selection:
            self.selected.emit()
        if state.area is not old.area:
            self.area_selected.emit()

    def _take_review(self, review: Review) -> None:
        self.problems = tuple(review.problems)
        self.is_reviewed = self.was_reviewed = True
        if review.territory is not None and review.territory != self.territory:
            self._show(self._state._replace(territory=review.territory))
        self.reviewed.emit()

    def _take_failure(self, error: Exception) -> None:
        message = Message("check-failed", "The map could not be checked: {why}", why=repr(error))
        self.problems = (Problem(Severity.ERROR, message),)
        self.is_reviewed = self.was_reviewed = True
        self.reviewed.emit()
