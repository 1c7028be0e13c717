import pytest

from dampfross.editor.editing.panels.tool import ToolPanel
from dampfross.engine.files import load_map
from dampfross.engine.map import Label
from tests.editing.support import (
    click,
    click_button,
    double_click,
    drag,
    enter,
    hold,
    let_go,
    point_at,
    press,
    steps,
)
from tests.map.worlds import H, inselland


def written(page, text):
    [caption] = [it for it in page.canvas.names.captions(page.canvas.scale) if it.text == text]
    return caption.x, caption.y


def test_a_label_is_placed_dragged_by_its_words_edited_and_deleted(page):
    press(page, "T")
    click(page, "E5")
    enter(page, "<b>Lange & Heide</b>")
    assert page.document.map.labels[1] == Label("<b>Lange & Heide</b>", H("E5"))
    drag(page, "E6", "G8")
    assert page.document.map.labels[1].at == H("G7")
    double_click(page, "G7")
    enter(page, "Heide")
    assert page.document.map.labels[1] == Label("Heide", H("G7"))
    press(page, "Del")
    assert page.document.map == inselland()
    assert steps(page) == ["Place label", "Move label", "Edit label", "Delete label"]


@pytest.mark.parametrize("key", ["Esc", "Return"])
def test_a_label_without_words_leaves_no_step(page, key):
    press(page, "T")
    click(page, "E5")
    press(page, key)
    assert (steps(page), page.is_modified(), page.name_box.is_open) == ([], False, False)


@pytest.mark.parametrize("keys", ["B 4", "F 3", "E", "H", "U"])
def test_painting_never_erases_a_label(page, keys):
    press(page, "2")
    click(page, "C3")
    press(page, *keys.split())
    click(page, "C3")
    press(page, "Return")
    assert len(steps(page)) == 2
    assert page.document.map.labels == inselland().labels


def test_a_name_is_dragged_saved_and_set_back(window, page):
    press(page, "C")
    x, y = automatic = written(page, "Osthafen")
    drag(page, (x + 0.3, y), (x + 1.3, y + 2))
    assert written(page, "Osthafen") == pytest.approx((x + 1, y + 2), abs=0.05)
    assert where_cities(page) == [it.at for it in inselland().cities]
    press(page, "Ctrl+S")
    assert load_map(page.file()).cities[2].name_offset is not None
    click_button(window.docks.panel(ToolPanel), "Reset name")
    assert written(page, "Osthafen") == automatic
    assert steps(page) == ["Move name", "Place name automatically"]


def where_cities(page):
    return [it.at for it in page.document.map.cities]


def test_a_dragged_name_goes_with_its_city_and_esc_cancels_a_drag(page):
    press(page, "C")
    drag(page, "B1", "F3")
    x, y = page.document.map.layout.centre(H("F3"))
    assert written(page, "Altdorf") == pytest.approx((x + 1.5, y - 0.5))
    hold(page, written(page, "Altdorf"))
    point_at(page, "G8")
    press(page, "Esc")
    let_go(page, "G8")
    assert (page.document.map.cities[0].name_offset, steps(page)) == ((150, -50), ["Move city"])
