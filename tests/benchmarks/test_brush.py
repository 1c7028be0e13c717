"""The whole window, with a canvas of 1920 by 1080: from a mouse event to the end of its repaint."""

from dataclasses import replace
from itertools import cycle

import pytest
from PySide6.QtCore import QEventLoop, QPoint, QPointF, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dampfross.editor.features.aids.cost_overlay import CostOverlay
from dampfross.engine.map import Underlay
from dampfross.engine.tracing.pins import first_pins
from tests.benchmarks.test_canvas import MAPS, median_ms
from tests.editing.support import LEFT, PLAIN_KEYS, press, problem_codes, wait_until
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


def _rows_around(middle):
    return [
        middle._replace(row=middle.row + row, column=middle.column + column)
        for row in range(-2, 3)
        for column in range(-5, 5)[:: 1 if row % 2 else -1]
    ]


class Hand:
    """Goes from hex to hex in rows of ten, over home land, so that each step changes the map."""

    def __init__(self, page):
        canvas, map, abroad = page.canvas, page.document.map, page.document.territory
        middle = map.layout.hex_at(*canvas.to_board(QPointF(canvas.rect().center())))
        places = sorted(map.grid, key=lambda at: map.layout.distance(at, middle))
        ways = (_rows_around(at) for at in places)
        hexes = next(way for way in ways if all(map.is_land(it) and it not in abroad for it in way))
        canvas.show_hexes(hexes)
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


def test_pen_step(benchmark, page):
    hand = Hand(page)
    press(page, "V")
    hand.move()
    hand.press()
    benchmark.pedantic(hand.move, rounds=_STEPS)
    hand.release()
    assert page.undo_stack.count() == 1
    assert median_ms(benchmark) <= 8


@pytest.mark.parametrize("keys", ["3", "U"], ids=["water", "country"])
def test_press_while_checking(benchmark, page, keys):
    """In quick strokes, the next begins before the checks have answered for the last."""
    hand = Hand(page)
    press(page, keys)

    def end_the_stroke():
        hand.release()
        page.settle()  # This names a new country.
        hand.move()
        page.document.edit("Note", lambda map: replace(map, notes=map.notes + "."))
        QApplication.processEvents()
        assert not page.document.is_reviewed

    hand.move()
    benchmark.pedantic(hand.press, setup=end_the_stroke, rounds=9)
    hand.release()
    assert page.undo_stack.count() == 2 * 9
    assert median_ms(benchmark) <= 8


@pytest.mark.parametrize("costs", [False, True], ids=["plain", "costs"])
def test_pan_in_the_window(benchmark, page, costs):
    """A drag with the middle button."""
    if costs:
        page.window().commands["costs"].trigger()
        wait_until(lambda: page.findChild(CostOverlay).finder.ways is not None)
    window, middle = page.window().windowHandle(), QPoint(700, 400)
    places = (middle + QPoint(9, 5) * (40 - abs(step)) for step in range(-39, 41))
    views = set()
    page.canvas.view_changed.connect(lambda: views.add(page.canvas.visible_area().left()))

    def frame():
        QTest.mouseMove(window, next(places))
        QApplication.processEvents()

    QTest.mousePress(window, Qt.MouseButton.MiddleButton, PLAIN_KEYS, middle)
    benchmark.pedantic(frame, rounds=80)
    QTest.mouseRelease(window, Qt.MouseButton.MiddleButton, PLAIN_KEYS, middle)
    assert len(views) == 41
    assert median_ms(benchmark) <= 4


@pytest.mark.parametrize(("sharp", "target"), [(False, 16), (True, 100)], ids=["preview", "sharp"])
def test_zoom_in_the_window(benchmark, page, sharp, target):
    """From a notch of the wheel, to a scale not seen before."""
    canvas, window, turns = page.canvas, page.window().windowHandle(), cycle([120, -117])

    def notch():
        before, control = canvas.scale, Qt.KeyboardModifier.ControlModifier
        QTest.wheelEvent(window, QPointF(960, 600), QPoint(0, next(turns)), QPoint(), control)
        QApplication.processEvents()
        assert canvas.scale != before
        while sharp and canvas._cache.scale != canvas.scale:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    benchmark.pedantic(notch, setup=lambda: QTest.qWait(300), rounds=8)
    assert median_ms(benchmark) <= target
