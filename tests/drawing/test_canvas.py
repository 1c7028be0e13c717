"""Panning, zooming and picking, through real events."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QApplication

from dampfross.editor.base.canvas.tool import CanvasTool
from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.engine.map import Layout, Map
from dampfross.engine.map.edits.painting import paint_terrain
from tests.drawing.support import INKS, H, alike, differing, sample_map

Button, Key, Modifier = Qt.MouseButton, Qt.Key, Qt.KeyboardModifier
HERE, THERE = QPoint(300, 200), QPoint(340, 230)


class Recorder(CanvasTool):
    def __init__(self):
        super().__init__()
        self.calls = []

    def press(self, mouse):
        self.calls.append(("press", str(mouse.hex)))

    def drag(self, mouse):
        self.calls.append(("drag", str(mouse.hex)))

    def release(self, mouse):
        self.calls.append(("release", str(mouse.hex)))

    def cancel(self):
        self.calls.append(("cancel", None))


@pytest.fixture
def canvas(qtbot):
    canvas = BoardCanvas()
    qtbot.addWidget(canvas)
    canvas.resize(700, 500)
    canvas.set_map(sample_map(), {})
    canvas.set_tool(Recorder())
    with qtbot.waitExposed(canvas):
        canvas.show()
    return canvas


def drag(qtbot, canvas, button, start=HERE, end=THERE):
    qtbot.mousePress(canvas, button, pos=start)
    qtbot.mouseMove(canvas, end)
    qtbot.mouseRelease(canvas, button, pos=end)


def scroll(canvas, angle, pixels=(0, 0), modifier=Modifier.NoModifier):
    at, phase = QPointF(HERE), Qt.ScrollPhase.NoScrollPhase
    deltas = QPoint(*pixels), QPoint(*angle)
    QApplication.sendEvent(
        canvas, QWheelEvent(at, at, *deltas, Button.NoButton, modifier, phase, False)
    )


def is_at(canvas, point, position):
    return (canvas.to_widget(point) - QPointF(position)).manhattanLength() <= 2


@pytest.mark.parametrize("layout", Layout)
def test_a_click_picks_the_hex_that_is_seen_there(qtbot, canvas, layout):
    map = paint_terrain(
        Map.blank("", 12, 12, layout, ground=sample_map().terrains[0]), [H("F7")], "."
    )
    canvas.set_map(map, {})
    canvas.zoom_by(1.37, QPointF(HERE))
    canvas.pan_by(QPointF(13, -7))
    canvas.sharpen()
    image, ratio = canvas.grab().toImage(), canvas.devicePixelRatioF()
    middle, inside = canvas.position_of(H("F7")), round(0.44 * canvas.scale)
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        for reach, hit in ((inside, True), (round(1.5 * inside), False)):
            position = middle + QPoint(dx, dy) * reach
            qtbot.mouseClick(canvas, Button.LeftButton, pos=position)
            assert (canvas.tool.calls[-1] == ("release", "F7")) == hit
            assert alike(image.pixelColor(position * ratio), INKS.plain, 45) == hit


def test_picking_and_repainting_at_150_percent():
    """Qt reads the screen's scale only at its start, so this takes a process of its own."""
    here = "tests/drawing/"
    chosen = [here + "test_canvas.py", here + "test_repainting.py"]
    which = "a_click_picks or screens_own or as_track or (undoing and shore)"
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *chosen, "-k", which],
        env=os.environ | {"QT_SCALE_FACTOR": "1.5"},
        cwd=__file__.rpartition("tests")[0],
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout


def test_the_board_is_painted_in_the_screens_own_pixels(canvas):
    assert canvas.grab().width() == 700 * float(os.environ.get("QT_SCALE_FACTOR", 1))


def test_the_left_button_goes_to_the_tool(qtbot, canvas):
    drag(qtbot, canvas, Button.LeftButton, canvas.position_of(H("B2")), canvas.position_of(H("C5")))
    assert canvas.tool.calls == [("press", "B2"), ("drag", "C5"), ("release", "C5")]


def test_escape_cancels_a_drag(qtbot, canvas):
    qtbot.mousePress(canvas, Button.LeftButton, pos=canvas.position_of(H("B2")))
    qtbot.keyClick(canvas, Key.Key_Escape)
    qtbot.mouseRelease(canvas, Button.LeftButton, pos=THERE)
    assert canvas.tool.calls == [("press", "B2"), ("cancel", None)]


def test_the_middle_button_pans(qtbot, canvas):
    point = canvas.to_board(HERE)
    drag(qtbot, canvas, Button.MiddleButton)
    assert is_at(canvas, point, THERE)
    assert canvas.tool.calls == []


def test_the_left_button_pans_only_while_space_is_down(qtbot, canvas):
    point = canvas.to_board(HERE)
    qtbot.keyPress(canvas, Key.Key_Space)
    drag(qtbot, canvas, Button.LeftButton)
    qtbot.keyRelease(canvas, Key.Key_Space)
    assert canvas.tool.calls == []
    drag(qtbot, canvas, Button.LeftButton)
    assert is_at(canvas, point, THERE)
    assert len(canvas.tool.calls) == 3


@pytest.mark.parametrize(("angle", "factor"), [(120, 1.2), (-240, 1 / 1.44)])
def test_control_and_wheel_zoom_at_the_pointer(canvas, angle, factor):
    point, scale = canvas.to_board(HERE), canvas.scale
    scroll(canvas, (0, angle), modifier=Modifier.ControlModifier)
    assert canvas.scale == pytest.approx(scale * factor)
    assert is_at(canvas, point, HERE)


def test_a_pinch_zooms_at_the_pointer(canvas):
    point, scale, at = canvas.to_board(HERE), canvas.scale, QPointF(HERE)
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    QApplication.sendEvent(
        canvas, QNativeGestureEvent(kind, device, 2, at, at, at, 0.25, QPointF())
    )
    assert canvas.scale == pytest.approx(scale * 1.25)
    assert is_at(canvas, point, HERE)


def test_two_fingers_pan(canvas):
    point, scale = canvas.to_board(HERE), canvas.scale
    scroll(canvas, (80, 60), pixels=(40, 30))
    assert is_at(canvas, point, THERE)
    assert canvas.scale == scale


@pytest.mark.parametrize("modifier", [Modifier.NoModifier, Modifier.ControlModifier])
@pytest.mark.parametrize("angle", [(120, 0), (-120, 15)])
def test_sideways_scrolling_never_zooms(canvas, angle, modifier):
    scale = canvas.scale
    scroll(canvas, angle, modifier=modifier)
    assert canvas.scale == scale


def test_a_zoom_is_previewed_and_then_sharpens_by_itself(qtbot, canvas):
    canvas.grab()
    scroll(canvas, (0, 360), modifier=Modifier.ControlModifier)
    preview = canvas.grab().toImage()
    qtbot.waitUntil(lambda: differing(canvas.grab().toImage(), preview) > 0)
    assert differing(canvas.grab().toImage(), preview, 60) < 0.06 * 700 * 500


def test_fit_shows_the_whole_board_as_large_as_can_be_also_after_resizing(canvas):
    canvas.zoom_by(3)
    canvas.fit()
    for size in ((700, 500), (420, 600)):
        canvas.resize(*size)
        width, height = canvas.map.grid.extent
        assert canvas.visible_area().contains(0, 0)
        assert canvas.visible_area().contains(width, height)
        assert width * canvas.scale > 0.8 * size[0]


def test_the_board_cannot_be_panned_or_zoomed_away(canvas):
    canvas.pan_by(QPointF(1e6, -1e6))
    assert canvas.rect().contains(canvas.position_of(H("I1")))
    canvas.zoom_by(1e-9)
    assert canvas.scale >= 5


def test_jumping_to_hexes_zooms_out_only_if_it_must(canvas):
    canvas.zoom_by(3)
    scale = canvas.scale
    canvas.show_hexes([H("A1")])
    assert (canvas.position_of(H("A1")) - canvas.rect().center()).manhattanLength() <= 4
    assert canvas.scale == scale
    canvas.show_hexes([H("A1"), H("I15")])
    assert all(canvas.rect().contains(canvas.position_of(H(it))) for it in ("A1", "I15"))


def test_jumping_to_a_hex_far_off_the_map_keeps_the_board_in_view(canvas):
    canvas.show_hexes([H("A1"), H("ZZZ90000")])
    assert canvas.scale >= 5
    assert canvas.rect().contains(canvas.position_of(H("A1")))
