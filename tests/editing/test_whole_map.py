from dampfross.engine.files import load_map
from dampfross.engine.map import Hex
from tests.editing.support import (
    answering,
    file_named,
    hexes,
    paint_playable_map,
    press,
    problem_codes,
    steps,
)


def test_a_map_is_painted_from_nothing_undone_redone_saved_and_opened_again(window, tmp_path):
    page = paint_playable_map(window)
    map = page.document.map
    assert problem_codes(page) == ["missing-number"]
    assert [city.numbers for city in map.cities] == [(11,), (12,), (13,), (14,), (15,)]
    assert [city.name for city in map.start_cities] == ["Altdorf"]
    assert list(map.ferries[0].route) == hexes("B6 B7 B8 B9")
    assert len(map.rivers) == 1
    assert page.document.territory[Hex.parse("I14")] == "Ostland"
    assert Hex.parse("E13") not in page.document.territory

    names = [
        *["Paint terrain"] * 3,
        *["Draw river", "Draw border", "Name country"],
        *["Place city"] * 5,
        *["Mark start city", "Lay ferry"],
    ]
    assert steps(page) == names
    for name in reversed(names):
        assert window.commands["undo"].text() == f"Undo: {name}"
        press(window, "Ctrl+Z")
    assert page.document.map == type(map).blank("Sundland", 9, 14)
    assert not page.document.territory
    assert not page.is_modified()
    assert not window.commands["undo"].isEnabled()
    press(window, *["Ctrl+Y"] * len(names))
    assert page.document.map == map

    with answering(file_named(tmp_path / "sundland")):
        press(window, "Ctrl+S")
    press(window, "Ctrl+W")
    assert window.page is None
    with answering(file_named(tmp_path / "sundland.yaml")):
        press(window, "Ctrl+O")
    assert window.page.document.map == map == load_map(tmp_path / "sundland.yaml")
