"""The whole window, with a canvas of 1920 by 1080: from a mouse event to the end of its repaint."""

from dataclasses import replace
from itertools import cycle

import pytest
from PySide6.QtCore import QPoint, QPointF, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dampfross.engine.map import Underlay
from dampfross.engine.tracing.pins import first_pins
from tests.benchmarks.test_canvas import MAPS, median_ms
from tests.editing.support import LEFT, PLAIN_KEYS, press, problem_codes
from tests.tracing.photos import drawn, germany

_CANVAS = QSize(1920, 1080)
_STEPS = 30


@pytest.fixture(scope="session")
def photo(qapp, tmp_path_factory):
    """Of 24 megapixels."""
    file = tmp_path_factory.mktemp("photo") / "photo.jpg"
    drawn(germany())[0].scaled(4500, 5333).save(str(file))
    return file


@pytest.fixture(params=["germany", "large", "germany-photo"])
def map(request):
    name, _, traced = request.param.partition("-")
    map = MAPS[name]()
    if traced:
        pins = first_pins(4500, 5333, map.grid)
        askew = pins[0]._replace(pixel_x=300, pixel_y=200), *pins[1:]
        map = replace(map, underlay=Underlay(str(request.getfixturevalue("photo")), askew))
    return map


@pytest.fixture(params=[None, 60], ids=["whole", "60px"])
def page(request, window, map):
    page = window.add_map(map)
    problem_codes(page)
    window.resize(window.size() + _CANVAS - page.canvas.size())
    QTest.qWait(50)
    assert page.canvas.size() == _CANVAS
    if request.param:
        page.canvas.zoom_by(request.param / page.canvas.scale)
    QTest.qWait(200)
    return page


class Hand:
    """Goes from hex to hex through the middle of the view, in rows of ten."""

    def __init__(self, page):
        canvas = page.canvas
        middle = canvas.map.layout.hex_at(*canvas.to_board(QPointF(canvas.rect().center())))
        hexes = [
            middle._replace(row=middle.row + row, column=middle.column + column)
            for row in range(-2, 3)
            for column in range(-5, 5)[:: 1 if row % 2 else -1]
        ]
        self._way = (canvas.mapTo(canvas.window(), canvas.position_of(at)) for at in hexes)
        self._window, self._at = canvas.window().windowHandle(), QPoint()

    def move(self):
        self._at = next(self._way)
        QTest.mouseMove(self._window, self._at)
        QApplication.processEvents()

    def press(self):
        QTest.mousePress(self._window, LEFT, PLAIN_KEYS, self._at)
        QApplication.processEvents()

    def release(self):
        QTest.mouseRelease(self._window, LEFT, PLAIN_KEYS, self._at)
        QApplication.processEvents()


@pytest.mark.parametrize("key", ["3", "U"], ids=["terrain", "country"])
def test_brush_step(benchmark, page, key):
    before, hand = page.document.map, Hand(page)
    press(page, key)
    hand.move()
    hand.press()
    benchmark.pedantic(hand.move, rounds=_STEPS)
    assert page.document.map != before
    QTest.keyClick(page.canvas, Qt.Key.Key_Escape)
    hand.release()
    assert median_ms(benchmark) <= 8


@pytest.mark.parametrize("checked", [True, False], ids=["checked", "still-checking"])
def test_first_press(benchmark, page, checked):
    """In quick strokes, the next begins before the checks have answered for the last."""
    hand = Hand(page)

    def end_the_stroke():
        hand.release()
        if checked:
            problem_codes(page)
        hand.move()
        press(page, "1" if page.document.map.symbol_at(page.tool.pointed) == "^" else "2")
        QApplication.processEvents()

    hand.move()
    benchmark.pedantic(hand.press, setup=end_the_stroke, rounds=9)
    hand.release()
    assert page.undo_stack.count() == 9
    assert median_ms(benchmark) <= 8


def test_pan_in_the_window(benchmark, page):
    steps = cycle([QPointF(9, 5)] * 40 + [QPointF(-9, -5)] * 40)

    def frame():
        page.canvas.pan_by(next(steps))
        QApplication.processEvents()

    benchmark.pedantic(frame, rounds=80)
    assert median_ms(benchmark) <= 4
