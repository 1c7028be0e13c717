"""The canvas at 1920 by 1080, with all layers on. Each test holds a median to its target."""

import time
from itertools import count, cycle

import pytest
from PySide6.QtCore import QEventLoop, QPointF
from PySide6.QtWidgets import QApplication

from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.engine.files import load_map
from dampfross.engine.map import find_territory
from dampfross.engine.map.edits.painting import paint_terrain
from tests.benchmarks.large_map import large_map

MAPS = {"germany": lambda: load_map("germany-draft"), "large": large_map}
SCALES = pytest.mark.parametrize("scale", [None, 12, 24, 60], ids=["whole", "12px", "24px", "60px"])


@pytest.fixture(params=MAPS)
def shown(request):
    map = MAPS[request.param]()
    return map, find_territory(map)


@pytest.fixture
def canvas(qtbot):
    canvas = BoardCanvas()
    qtbot.addWidget(canvas)
    canvas.resize(1920, 1080)
    with qtbot.waitExposed(canvas):
        canvas.show()
    return canvas


@pytest.fixture
def ready(canvas, shown, scale):
    canvas.set_map(*shown)
    if scale:
        canvas.zoom_by(scale / canvas.scale)
    canvas.sharpen()
    canvas.repaint()
    return canvas


def median_ms(benchmark):
    return 1000 * benchmark.stats["median"]


@SCALES
def test_pan_frame(benchmark, ready):
    steps = cycle([QPointF(9, 5)] * 60 + [QPointF(-9, -5)] * 60)

    def frame():
        ready.pan_by(next(steps))
        ready.repaint()

    benchmark.pedantic(frame, rounds=120)
    assert median_ms(benchmark) <= 4


@SCALES
def test_painted_hex(benchmark, ready, shown):
    map, territory = shown
    middle = map.layout.hex_at(*ready.to_board(QPointF(960, 540)))
    maps = [map]
    for at in map.layout.around(middle, 4):
        maps.append(paint_terrain(maps[-1], [at], "^" if map.symbol_at(at) == "~" else "~"))
    edits = iter(maps[1:])

    def step():
        ready.set_map(next(edits), territory)
        ready.repaint()

    benchmark.pedantic(step, rounds=len(maps) - 1)
    assert median_ms(benchmark) <= 8


@SCALES
def test_zoom_preview(benchmark, ready):
    factors = cycle([1.2, 1.2, 1 / 1.2, 1 / 1.21])

    def step():
        ready.zoom_by(next(factors))
        ready.repaint()

    benchmark.pedantic(step, rounds=20)
    assert median_ms(benchmark) <= 16


@SCALES
def test_zoom_sharp_frame(benchmark, ready):
    """From a notch of the wheel through preview and wait, to a scale not seen before."""
    factors = cycle([1.2, 1 / 1.195])

    def step():
        ready.zoom_by(next(factors))
        while ready._cache.scale != ready.scale:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    benchmark.pedantic(step, setup=lambda: time.sleep(0.3), rounds=8)
    assert median_ms(benchmark) <= 100


def test_first_frame(benchmark, canvas, shown):
    """Half of the time that opening a map may take. The rest is for reading it."""
    blank, widths = canvas.map, count(1920)

    def forget():
        canvas.set_map(blank, {})
        # At another scale, nothing that was drawn before can be used again.
        canvas.resize(next(widths), canvas.height() + 1)
        canvas.repaint()

    def open_map():
        canvas.set_map(*shown)
        canvas.repaint()

    benchmark.pedantic(open_map, setup=forget, rounds=5)
    assert median_ms(benchmark) <= 250
