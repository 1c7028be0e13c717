"""Tracing with the mouse and the keys."""

import math
import struct
from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtCore import QBuffer, QPoint, QPointF
from PySide6.QtGui import QColor, QImage, QPolygonF, QTransform
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QScrollArea

from dampfross.editor.base.worker import Worker
from dampfross.editor.drawing.board import render_image
from dampfross.editor.editing.document.areas import reshape
from dampfross.editor.editing.panels.tool import ToolPanel
from dampfross.editor.features.tracing import tracer
from dampfross.editor.features.tracing.panel import TracingPanel
from dampfross.engine.map import Hex, Label, Layout, Map, Pin, Underlay
from dampfross.engine.map.edits.resizing import Margins, resize
from dampfross.engine.tracing.pins import first_pins
from dampfross.engine.tracing.warp import Bend
from tests.drawing.support import alike, differing
from tests.editing.support import (
    LEFT,
    SHIFT,
    answering,
    button,
    click,
    click_button,
    click_on,
    drag,
    file_named,
    fill_in,
    hold,
    let_go,
    point_at,
    press,
    problem_codes,
    steps,
    wait_until,
)
from tests.lab.support import AtOnce
from tests.tracing.photos import blank_sheet, corner_hexes, five_of_each, germany

KEYS = {".": "1", "^": "2", "o": "3", "~": "4"}


def flag(width=400, height=300):
    """Red on the left, blue on the right."""
    image = QImage(2, 1, QImage.Format.Format_RGB32)
    image.setPixelColor(0, 0, QColor("red"))
    image.setPixelColor(1, 0, QColor("blue"))
    return image.scaled(width, height)


def png(image):
    file = QBuffer()
    image.save(file, "PNG")
    return bytes(file.data())


def reach(panel, text):
    """Click a button, after scrolling to it."""
    [wanted] = [it for it in panel.findChildren(QPushButton) if it.text() == text]
    QApplication.processEvents()
    panel.findChild(QScrollArea).ensureWidgetVisible(wanted)
    click_button(panel, text)


def load(panel, file, *more):
    with answering(file_named(file), *more):
        reach(panel, "Load a picture…")


def colour_at(page, name):
    return page.canvas.grab().toImage().pixelColor(page.canvas.position_of(Hex.parse(name)))


def reddish(page, name):
    colour = colour_at(page, name)
    return colour.red() > 200 and colour.green() < 150 and colour.blue() < 150


def shown_at(page, pixel):
    """Where on the board a pixel of the picture lies now, by Qt's own reckoning."""
    pins, to_board = page.document.map.underlay.pins, QTransform()
    pixels = QPolygonF([QPointF(it.pixel_x, it.pixel_y) for it in pins])
    QTransform.quadToQuad(pixels, QPolygonF([QPointF(it.x, it.y) / 100 for it in pins]), to_board)
    return to_board.map(pixel).toTuple()


_no_grid = int
"""Raises for a file's name, as the search does for a picture without a grid."""


@pytest.fixture
def panel(window):
    window.add_map(Map.blank("Sheet", 10, 12))
    return window.docks.open(TracingPanel)


@pytest.fixture
def page(panel, tmp_path, monkeypatch):
    """With the flag loaded, in which no grid is looked for."""
    monkeypatch.setattr(tracer, "printed_hexes", _no_grid)
    flag().save(str(tmp_path / "flag.png"))
    load(panel, tmp_path / "flag.png")
    return panel.page


def test_from_a_photo_to_a_board(window, photo, tmp_path):
    truth = germany()
    page, panel = window.add_map(blank_sheet(truth)), window.docks.open(TracingPanel)
    (tmp_path / "photo.jpg").write_bytes(photo.jpeg)
    load(panel, tmp_path / "photo.jpg")
    wait_until(lambda: panel.tracer.snaps)
    for at in corner_hexes(truth.grid):
        drag(page, shown_at(page, photo.to_pixels.map(QPointF(*truth.layout.centre(at)))), at)
    assert steps(page) == ["Load picture"] + ["Align picture"] * 4
    assert panel.steps.pins.text() == "Pins on a hex: 4 of 4\nPins snap to the printed grid."
    middle = truth.layout.centre(Hex(25, 18))
    assert math.dist(shown_at(page, photo.to_pixels.map(QPointF(*middle))), middle) < 0.1

    for at, symbol in five_of_each(truth, 100).items():
        press(page, KEYS[symbol])
        click(page, at)
    assert panel.steps.counts.text() == "Plain: 5 · Mountain: 5 · Lake: 5 · Sea: 5"
    before, count = page.document.map, len(steps(page))
    reach(panel, "Fill from picture")
    wait_until(lambda: not panel.tracer.is_filling)
    filled = page.document.map
    assert steps(page)[count:] == ["Fill from picture"]
    assert sum(map(str.__eq__, filled.symbols, truth.symbols)) >= 0.95 * len(truth.grid)

    doubtful, marked = set(panel.tracer.doubtful), page.canvas.grab().toImage()
    assert panel.steps.doubts.text().startswith(f"{len(doubtful)} doubtful hexes")
    press(page, "Ctrl+Z")
    assert (page.document.map, panel.steps.doubts.text()) == (before, "")
    press(page, "Ctrl+Y")
    assert differing(page.canvas.grab().toImage(), marked) == 0
    click(page, confirmed := min(doubtful))
    assert set(panel.tracer.doubtful) == doubtful - {confirmed}
    corrected, examples = page.document.map, panel.tracer.examples.symbols
    click_on(panel.tabs)
    assert panel.review.title.text() == f"Doubtful: {len(doubtful) - 1}"
    click_button(panel, "Accept them all")
    assert (panel.tracer.doubtful, panel.review.title.text()) == ([], "Nothing is doubtful")
    assert (page.document.map.terrain, panel.tracer.examples.symbols) == (
        corrected.terrain,
        examples,
    )


def test_pins_snap_to_a_bent_grid_and_a_miscount_is_named(window, small, without_text, monkeypatch):
    # In this process, where no text is read.
    monkeypatch.setattr(Worker, "submit", AtOnce.submit)
    truth = small.truth
    page, panel = window.add_map(blank_sheet(truth)), window.docks.open(TracingPanel)
    load(panel, small.file)
    wait_until(lambda: panel.tracer.snaps)

    def pin(printed, on):
        x, y = truth.layout.centre(Hex.parse(printed))
        [pixel] = small.photo.pixels([(x + 0.25, y - 0.2)])
        underlay = page.document.map.underlay
        flat = Bend.of(underlay.bend, small.size).flat(pixel)
        drag(page, shown_at(page, QPointF(*flat)), on)

    for at in "B2", "B15", "O15":
        pin(at, at)
    pin("O2", "O3")
    assert "The pin on O3 does not fit" in panel.steps.pins.text()
    pin("O2", "O2")
    assert "does not fit" not in panel.steps.pins.text()
    reach(panel, "Read the board")
    wait_until(lambda: not panel.tracer.is_filling, 90)
    found = small.shares(page.document.map)
    assert (found["grid"], found["cities"]) == (1, 1)
    assert found["hexes"] >= 0.97
    assert panel.review.isVisible()


def test_the_picture_comes_and_goes_with_undo_and_is_in_no_export(page, panel):
    assert reddish(page, "E3")
    plain = replace(page.document.map, underlay=None)
    assert render_image(page.document.map, 300) == render_image(plain, 300)
    reach(panel, "Remove")
    assert not reddish(page, "E3")
    assert page.canvas.tool is page.tool
    press(page, "Ctrl+Z")
    assert reddish(page, "E3")
    press(page, "Ctrl+Z")
    assert not reddish(page, "E3")
    assert not page.is_modified()


def test_a_picture_without_a_grid_is_counted_in_view_and_pinned(window, tmp_path):
    def count(dialog):
        view = dialog.picture.grab().toImage()
        assert alike(view.pixelColor(view.width() // 4, view.height() // 2), "red")
        fill_in(dialog.rows, "10")
        fill_in(dialog.columns, "12")
        click_button(dialog, "Create")

    flag().save(str(tmp_path / "flag.png"))
    said = []
    with answering(file_named(tmp_path / "flag.png"), button("Trace it by hand", said), count):
        click_button(window.welcome, "New map from a picture…")
    page, panel = window.page, window.docks.panel(TracingPanel)
    assert "No grid of hexes was found" in said[0]
    assert (page.title(), page.document.map.grid.rows) == ("flag", 10)
    assert (panel.isVisible(), panel.tracer.is_aligning, reddish(page, "E3")) == (True, True, True)
    assert panel.steps.pins.text() == "Pins on a hex: 0 of 4"


@pytest.mark.parametrize(
    ("content", "answer"), [(png(flag()), "Cancel"), (b"", "OK")], ids=["sound", "empty"]
)
def test_opening_a_picture_leaves_no_tab_if_it_comes_to_nothing(window, tmp_path, content, answer):
    (tmp_path / "FLAG.PNG").write_bytes(content)
    with answering(button(answer)):
        window.opener.open(tmp_path / "FLAG.PNG")
    assert (window.tabs.pages(), window.opener.recent.paths()) == ([], [])


def test_the_brush_is_lit_only_once_the_pins_are_put_down(window, page, panel):
    assert not window.commands["brush"].isChecked()
    assert not window.findChild(ToolPanel).isEnabled()
    click_button(panel, "Brush examples")
    assert window.findChild(ToolPanel).isEnabled()
    assert (window.commands["brush"].isChecked(), panel.tracer.is_aligning) == (True, False)


def test_the_picture_reaches_beyond_the_sheet_only_while_it_is_aligned(page):
    def beside_the_sheet():
        colour = page.canvas.grab().toImage().pixelColor(page.canvas.to_widget((-0.2, 1)).toPoint())
        return colour.red() - colour.green()

    drag(page, "C4", "A1")
    assert beside_the_sheet() > 100
    press(page, "B")
    assert beside_the_sheet() < 30


def test_it_warns_if_plain_has_no_examples(page, panel):
    for key, at in (("2", "C2"), ("4", "C9"), ("1", "F2")):
        press(page, key)
        click(page, at)
        assert ("Plain has no examples" in panel.steps.doubts.text()) == (key == "4")


def test_a_drag_of_the_opacity_is_one_step(page, panel):
    slider = panel.opacity
    middle = QPoint(slider.width() * 68 // 100, slider.height() // 2)
    QTest.mousePress(slider, LEFT, pos=middle)
    for by in (10, 30, slider.width()):
        QTest.mouseMove(slider, middle + QPoint(by, 0))
    QTest.mouseRelease(slider, LEFT, pos=middle + QPoint(slider.width(), 0))
    assert steps(page) == ["Load picture", "Change opacity"]
    assert alike(colour_at(page, "E3"), "red")
    press(page, "Ctrl+Z")
    assert slider.value() == page.document.map.underlay.opacity == 70
    click_on(slider)
    assert page.document.map.underlay.opacity == 60
    assert steps(page) == ["Load picture", "Change opacity"]


def test_turning_goes_clockwise(page, panel):
    for red, blue in (("B6", "I6"), ("E10", "E3"), ("I6", "B6"), ("E3", "E10")):
        click_button(panel, "Turn")
        assert (reddish(page, red), reddish(page, blue)) == (True, False)


def test_a_pin_snaps_to_a_hex_unless_shift_is_held(page, window):
    assert "onto its hex" in window.status.hint.text()
    drag(page, (2, 2), (1.7, 0.7))
    assert page.document.map.underlay.pins[0][2:] == (150, 58)
    pixel = page.document.map.underlay.pins[0][:2]
    drag(page, (1.53, 0.6), (1.7, 0.7), keys=SHIFT)
    assert page.document.map.underlay.pins[0][:2] == pixel
    assert page.document.map.underlay.pins[0][2:] == pytest.approx((170, 70), abs=3)


def test_a_loupe_beside_the_mouse_shows_the_picture_undimmed(page):
    beside = page.canvas.position_of(Hex.parse("F2")) + QPoint(100, -70)
    assert not alike(page.canvas.grab().toImage().pixelColor(beside), "red")
    point_at(page, "F2")
    assert alike(page.canvas.grab().toImage().pixelColor(beside), "red")


def test_there_is_no_loupe_beside_the_picture(page):
    before = page.canvas.grab().toImage()
    point_at(page, (-0.5, 4))
    assert differing(page.canvas.grab().toImage(), before) == 0


@pytest.mark.parametrize("key", ["Escape", "B"])
def test_a_drag_can_be_given_up(page, key):
    before = page.document.map
    hold(page, "B2")
    point_at(page, "C3")
    assert page.document.map != before
    press(page, key)
    let_go(page, "C3")
    assert (page.document.map, steps(page)) == (before, ["Load picture"])


def test_a_fold_is_refused(page):
    drag(page, "B2", "C3", "I11")
    assert steps(page) == ["Load picture"]
    assert "fold" in page.notice.text()
    assert page.undo_stack.index() == 1
    assert page.document.map.underlay.pins[0][:2] == (0, 0)


def test_examples_follow_the_brush_the_eraser_and_undo(page, panel):
    press(page, "1")
    drag(page, "C2", "C3")
    press(page, "4")
    drag(page, "C9", "C11")
    assert panel.steps.counts.text() == "Plain: 2 · Sea: 3"
    press(page, "Ctrl+Z", "E")
    click(page, "C2")
    assert panel.steps.counts.text() == "Plain: 1"
    reach(panel, "Fill from picture")
    assert not panel.tracer.is_filling
    press(page, "Ctrl+Y")
    assert panel.steps.counts.text() == "Plain: 1 · Sea: 3"


def test_what_was_painted_before_the_picture_came_is_an_example(panel, tmp_path):
    drag(panel.page, "C2", "C4")
    flag().save(str(tmp_path / "flag.png"))
    load(panel, tmp_path / "flag.png")
    assert panel.steps.counts.text() == "Mountain: 3"
    click_button(panel, "Forget")
    assert panel.steps.counts.text() == "No examples yet."


def test_a_fill_does_not_overwrite_what_is_painted_meanwhile(page, panel):
    for key, at in (("1", "C2"), ("4", "C9")):
        press(page, key)
        click(page, at)
    reach(panel, "Fill from picture")
    click(page, "F2")
    assert not panel.tracer.is_filling
    assert "not read" in page.notice.text()


def test_the_path_is_right_after_every_save(page, window, tmp_path):
    (tmp_path / "maps").mkdir()
    with answering(file_named(first := tmp_path / "first.yaml")):
        press(page, "Ctrl+S")
    assert "image: flag.png" in first.read_text()
    drag(page, "B2", "C3")
    with answering(file_named(second := tmp_path / "maps/second.yaml")):
        press(page, "Ctrl+Shift+S")
    press(page, "Ctrl+Z", "Ctrl+S", "Ctrl+W")
    assert 'image: "../flag.png"' in second.read_text()
    with answering(file_named(second)):
        press(window, "Ctrl+O")
    assert reddish(window.page, "E3")
    assert "missing-picture" not in problem_codes(window.page)


def test_the_picture_shows_while_the_panel_is_closed(window, tmp_path):
    flag().save(file := str(tmp_path / "flag.png"))
    pins = Pin(0, 0, 0, 0), Pin(400, 0, 1200, 0), Pin(400, 300, 1200, 900), Pin(0, 300, 0, 900)
    page = window.add_map(replace(Map.blank("Sheet", 10, 12), underlay=Underlay(file, pins)))
    assert reddish(page, "E3")


def test_a_picture_that_was_missing_keeps_its_pins(window, tmp_path):
    pins = Pin(0, 0, 1200, 0), Pin(400, 0, 0, 0), Pin(400, 300, 0, 900), Pin(0, 300, 1200, 900)
    underlay = Underlay(str(tmp_path / "<b>gone.png"), pins)
    page = window.add_map(replace(Map.blank("Sheet", 10, 12), underlay=underlay))
    panel = window.docks.open(TracingPanel)
    assert "missing-picture" in problem_codes(page)
    assert "<b>gone.png”, is missing" in panel.fault.text()
    flag().save(str(tmp_path / "flag.png"))
    load(panel, tmp_path / "flag.png")
    assert page.document.map.underlay.pins == pins
    assert reddish(page, "E10")
    assert "missing-picture" not in problem_codes(page)


def test_a_large_photo_taken_sideways_stands_upright(panel, tmp_path):
    jpeg = QBuffer()
    flag(4400, 3000).save(jpeg, "JPEG")
    # One EXIF entry: the orientation is 6, “turn clockwise to view”.
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    segment = b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif
    (file := tmp_path / "phone.jpg").write_bytes(b"\xff\xd8" + segment + bytes(jpeg.data())[2:])
    load(panel, file)
    assert panel.document.map.underlay.pins[2][:2] == (3000, 4400)
    assert (reddish(panel.page, "B6"), reddish(panel.page, "I6")) == (True, False)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "is damaged, or not a JPEG"),
        (
            b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
            "is damaged, or not a JPEG",
        ),
        (png(flag())[:200], "is damaged, or too large"),
    ],
    ids=["empty", "svg", "cut-short"],
)
def test_an_unreadable_picture_changes_nothing(page, panel, tmp_path, content, words):
    (tmp_path / "bad.png").write_bytes(content)
    said = []
    load(panel, tmp_path / "bad.png", button("OK", said))
    assert f"“bad.png” {words}" in said[0]
    assert steps(page) == ["Load picture"]
    assert reddish(page, "E3")


@pytest.mark.parametrize(
    ("layout", "key"),
    [
        *zip(Layout, ["Shift+X", "Shift+Y", "Z", "resize"], strict=True),
        *zip(Layout, ["resize", "Z", "Shift+Y", "Shift+X"], strict=True),
    ],
)
def test_examples_stay_on_their_part_of_the_picture(window, tmp_path, layout, key):
    flag().save(str(tmp_path / "flag.png"))
    sheet = Map.blank("Sheet", 9, 11, layout)
    underlay = Underlay(str(tmp_path / "flag.png"), first_pins(400, 300, sheet.grid))
    marks = (Label("plain", Hex.parse("C2")), Label("sea", Hex.parse("D9")))
    page = window.add_map(replace(sheet, underlay=underlay, labels=marks))
    examples = window.docks.open(TracingPanel).tracer.examples
    for label, terrain in zip(marks, "14", strict=True):
        press(page, terrain)
        click(page, label.at)
    if key == "resize":
        reshape(page.document, "Resize", partial(resize, margins=Margins(top=1, left=3)))
    else:
        press(page, "Ctrl+A", key)
    plain, sea = page.document.map.labels
    assert (plain, sea) != marks
    assert examples.symbols == {plain.at: ".", sea.at: "~"}
    press(page, "Ctrl+Z")
    assert examples.symbols == {marks[0].at: ".", marks[1].at: "~"}
