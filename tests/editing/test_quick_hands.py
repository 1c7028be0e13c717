"""Strokes that come before the checks have answered, and what a stroke must not wait for."""

import pickle
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from dampfross.editor.editing.document import map_document
from dampfross.engine.files import load_map
from dampfross.engine.map import Country, Hex, Side, find_territory
from tests.editing.support import hexes, hold, let_go, point_at, press, problem_codes, sides


@pytest.fixture
def unchecked(page):
    """Row A has just become foreign, and the checks have not said so yet."""
    problem_codes(page)
    grid, row = page.document.map.grid, [Hex(0, column) for column in range(12)]
    below = (Side(at, it) for at in row for it in grid.neighbours(at) if it.row == 1)
    border, north = tuple(below), Country("North", (row[0],))
    page.document._query.ask = lambda *_: None
    page.document.edit("North", lambda map: replace(map, borders=border, countries=(north,)))
    assert not page.document.territory
    return page


@pytest.mark.parametrize("key", ["3", "U"], ids=["water", "country"])
def test_no_land_is_flooded_until_the_stroke_ends(unchecked, monkeypatch, key):
    page, floods = unchecked, []
    monkeypatch.setattr(
        map_document, "sound_territory", lambda it: floods.append(it) or find_territory(it)
    )
    before = page.document.map
    press(page, key)
    hold(page, "A1")
    point_at(page, "A2")
    assert floods == []
    let_go(page, "A2")
    page.settle()
    assert floods == [before]
    north = {at for at, name in find_territory(page.document.map).items() if name == "North"}
    assert north == set(hexes("A3 A4 A5 A6 A7 A8 A9 A10 A11 A12"))


def test_moving_the_mouse_does_not_lay_the_window_out_again(window, page):
    seen = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            seen.append(event.type())
            return False

    problem_codes(page)
    point_at(page, "A1")
    for _ in range(5):
        QApplication.processEvents()
    window.status.installEventFilter(Watcher(window))
    point_at(page, "B2", "J12")
    QApplication.processEvents()
    place = window.status.place
    assert (place.text(), place.width()) == ("J12 · Plain", place.sizeHint().width())
    assert QEvent.Type.LayoutRequest not in seen


def test_a_map_reaches_the_worker_whole():
    map = replace(load_map("germany-draft"), barriers=tuple(sides("B2-B3")))
    copy = pickle.loads(pickle.dumps(map))
    assert (repr(copy), copy.source) == (repr(map), map.source)
    assert [it.origin for it in copy.rivers] == list(range(len(map.rivers)))
