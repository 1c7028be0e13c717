import pytest
from PySide6.QtGui import QImage, QPainter

from dampfross.editor.drawing import marks
from dampfross.engine.map import Layout, Side
from tests.drawing.support import H, alike, pixels

SCALE = 50


def drawn(mark, *args):
    image = QImage(300, 300, QImage.Format.Format_RGB32)
    image.fill(0xFFFFFF)
    with QPainter(image) as painter:
        painter.scale(SCALE, SCALE)
        mark(painter, *args)
    return image


def colour_at(image, point):
    return image.pixelColor(int(point[0] * SCALE), int(point[1] * SCALE))


@pytest.mark.parametrize("layout", Layout)
def test_a_ring_of_marked_hexes_leaves_its_hole_clear(layout):
    ring = layout.neighbours(H("C3"))
    image = drawn(marks.mark_hexes, layout, ring, "red")
    assert alike(colour_at(image, layout.centre(H("C3"))), "white")
    assert not any(alike(colour_at(image, layout.centre(at)), "white") for at in ring)


def test_a_side_between_hexes_that_do_not_touch_is_marked_between_them():
    image = drawn(marks.mark_sides, Layout.ODD_R, [Side.parse("C1-C5")], "red")
    assert alike(colour_at(image, Layout.ODD_R.centre(H("C3"))), "red")


def test_a_badge_stays_in_view_and_shows_markup_as_typed():
    def width(text, point=(3, 3)):
        return (pixels(drawn(marks.draw_badge, point, text))[..., 0] < 128).any(axis=0).sum()

    assert width("Altdorf", (-9, 99)) == width("Altdorf")
    assert width("<b>Altdorf</b>") > width("Altdorf") + 30
    assert width("A&ltdorf") > width("Altdorf") + 4
