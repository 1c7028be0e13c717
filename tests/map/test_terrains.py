from dataclasses import replace

import pytest

from dampfross.engine.map import Map, Terrain
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.kinds.terrains import declare_terrains

SWAMP, FOREST = Terrain("swamp", "s"), Terrain("forest", "f")
MAP = Map("Test", ("sf^",), terrains=(SWAMP, FOREST))


def test_two_terrains_can_swap_symbols():
    kinds = [(SWAMP, replace(SWAMP, symbol="f")), (FOREST, replace(FOREST, symbol="s"))]
    assert declare_terrains(MAP, kinds).terrain == ("fs^",)


def test_the_hexes_of_a_removed_terrain_become_plain_though_its_symbol_is_reused():
    after = declare_terrains(MAP, [(FOREST, FOREST), (None, Terrain("sand", "s"))])
    assert after.terrain == (".f^",)


def test_mending_a_terrain_that_took_a_standard_symbol_leaves_the_mountains():
    clash = Terrain("hill", "^")
    map = Map("Test", ("^.",), terrains=(clash,))
    assert declare_terrains(map, [(clash, replace(clash, symbol="h"))]).terrain == ("^.",)


@pytest.mark.parametrize(
    ("name", "symbol", "code"),
    [
        (" ", "x", "name-empty"),
        ("sea", "x", "name-taken"),
        ("swamp", "x", "name-taken"),
        ("sand", "", "symbol-missing"),
        ("sand", "xy", "symbol-missing"),
        ("sand", "\u200b", "symbol-missing"),
        ("sand", "_", "symbol-taken"),
        ("sand", "s", "symbol-taken"),
    ],
)
def test_names_and_symbols_must_be_distinct(name, symbol, code):
    with pytest.raises(EditError) as refusal:
        declare_terrains(MAP, [(SWAMP, SWAMP), (None, Terrain(name, symbol))])
    assert refusal.value.message.code == code
