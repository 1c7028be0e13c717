"""During a stroke the canvas paints little, and the screen must not show it."""

import pytest
from PySide6.QtWidgets import QApplication

from dampfross.editor.base.canvas.view import BoardCanvas
from tests.drawing.support import differing, sample_map
from tests.editing.support import hold, let_go, point_at, press, problem_codes


def on_screen(canvas):
    QApplication.processEvents()
    window = canvas.window()
    whole = window.screen().grabWindow(window.winId()).toImage()
    return whole.copy(canvas.rect().translated(canvas.mapTo(window, canvas.rect().topLeft())))


@pytest.fixture
def page(window):
    page = window.add_map(sample_map())
    problem_codes(page)
    return page


@pytest.mark.parametrize("keys", [["4"], ["2", "]", "]"], ["U"]])
def test_a_stroke_leaves_no_trail(page, keys):
    press(page, *keys)
    before = on_screen(page.canvas)
    hold(page, "H2")
    for at in ("H3", "G6", "C11", "C11", "G6", "I14"):
        point_at(page, at)
        assert differing(on_screen(page.canvas), page.canvas.grab().toImage()) == 0
    assert differing(on_screen(page.canvas), before) > 1000
    press(page, "Escape")
    let_go(page, "I14")


def test_names_wait_for_the_end_of_a_stroke(page, qtbot):
    names = page.canvas.names
    press(page, "U")
    hold(page, "H5")
    point_at(page, "H8")
    assert page.canvas.names is names
    let_go(page, "H8")
    fresh = BoardCanvas()
    qtbot.addWidget(fresh)
    fresh.set_map(page.document.map, page.document.territory)
    assert page.canvas.names.captions(40) == fresh.names.captions(40) != names.captions(40)
    press(page, "Escape")
