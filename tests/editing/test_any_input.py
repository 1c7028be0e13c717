"""Whatever the hands do, no edit bypasses undo and the map can be saved."""

import random

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from dampfross.editor.editing.panels.numbers import NumbersPanel
from dampfross.editor.editing.tools.catalogue import tool_entries
from dampfross.editor.features.special_runs.panel import SpecialRunsPanel
from dampfross.engine.files import load_map, read_map
from tests.editing.support import (
    LEFT,
    PLAIN_KEYS,
    RIGHT,
    SHIFT,
    click,
    click_on,
    double_click,
    enter,
    hold,
    let_go,
    point_at,
    press,
)

# It has errors on purpose: an unknown symbol, a short row, and things that are off the board.
FAULTY = """\
format: dampfross-map/1
name: Inselland
terrain: |
  . . ~ ~ . . . .
   . . ~ ~ . ^ . .
  . ^ . . . o . .
   . ? . . _ . .
  . . . ~ ~ . . .
cities:
  - {name: Altdorf, at: A1, numbers: [11, 12], start: true}
  - {name: Osthafen, at: A5, numbers: [12, 77]}
  - {name: Fern, at: Z99}
rivers: [{name: Aa, sides: [C3-C4, A1-C7]}, {sides: []}]
borders: [A7-A8, A8-B7, B7-B8, B7-C8, C7-C8]
countries: [{name: Ostland, at: [A8]}, {name: Nirgends, at: []}]
ferries: [{name: Sund, route: [A2, A3, A4, A5]}, {name: Kurz, route: [E3]}, {name: Leer, route: []}]
special_runs: {every: 4, table: [{roll: [1, 9], to: [Ostland, Osthafen]}]}
"""
KEYS = ["1", "2", "3", "4", "[", "]", "S", "F2", "Del", "Esc", "Return", "Backspace"]
KEYS += ["Ctrl+Z", "Ctrl+Y", "Ctrl+S", "L", "W", "Z", "Shift+X", "Ctrl+A", "Ctrl+X", "Ctrl+V"]


@pytest.mark.parametrize("seed", range(2))
def test_random_input(window, tmp_path, seed):
    chance, first = random.Random(seed), read_map(FAULTY)
    page = window.add_map(first, tmp_path / "map.yaml")
    cells = list(window.docks.panel(NumbersPanel).cells.values())
    table = window.docks.open(SpecialRunsPanel)

    def somewhere():
        return chance.uniform(0, 8.5), chance.uniform(0, 4.6)

    def any_key():
        press(page, chance.choice(KEYS))

    def any_tool():
        press(page, chance.choice(tool_entries()).key)

    def any_drag():
        button, keys = chance.choice([LEFT, LEFT, RIGHT]), chance.choice([PLAIN_KEYS, SHIFT])
        hold(page, somewhere(), button, keys)
        point_at(page, somewhere())
        chance.choice([any_key, any_tool, *[page.canvas.repaint] * 4])()
        let_go(page, somewhere(), button, keys)

    deeds = [
        *[any_key, any_tool, any_drag, lambda: click(page, somewhere())] * 3,
        lambda: double_click(page, somewhere()),
        lambda: page.name_box.is_open and enter(page, chance.choice(["Aa", "Ostland", " ", "X"])),
        lambda: click_on(chance.choice([*cells[:3], table.add, table.remove])),
    ]
    agreeing = QTimer(page, interval=5)
    agreeing.timeout.connect(
        lambda: (it := QApplication.activeModalWidget()) and it.defaultButton().click()
    )
    agreeing.start()
    for _ in range(120):
        chance.choice(deeds)()
        if menu := QApplication.activePopupWidget():
            menu.close()

    press(page, "Ctrl+S")
    last, index = page.document.map, page.undo_stack.index()
    assert index > 0
    assert load_map(page.file()) == last
    page.undo_stack.setIndex(0)
    assert page.document.map == first
    page.undo_stack.setIndex(index)
    assert page.document.map == last
