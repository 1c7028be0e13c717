"""Taking over what the search for fairer starts has found."""

from dataclasses import replace

import pytest

from dampfross.engine.lab.starts import carry_over, with_starts
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.edits.items import remove_item, rename_item
from dampfross.engine.map.kinds.cities import CITIES
from tests.lab.support import TWINS

WEST, EAST = TWINS.cities[:2]
NORTH = with_starts(TWINS, ["Northwest", "Northeast"])
SHIFTED = replace(
    TWINS,
    cities=(
        replace(WEST, numbers=(*WEST.numbers, 26)),
        replace(EAST, numbers=EAST.numbers[:-1]),
        *TWINS.cities[2:],
    ),
)
TESTED = TWINS, NORTH, SHIFTED


@pytest.mark.parametrize("now", TESTED)
@pytest.mark.parametrize("chosen", TESTED)
def test_one_choice_replaces_another(now, chosen):
    assert carry_over(TESTED, chosen, now) == chosen


def test_edits_made_meanwhile_stay():
    def edited(map):
        return remove_item(rename_item(map, "cities", 0, "Occident"), "cities", 2)

    assert carry_over(TESTED, SHIFTED, edited(TWINS)) == edited(SHIFTED)


@pytest.mark.parametrize(
    ("chosen", "now", "city"),
    [
        (NORTH, remove_item(TWINS, "cities", 2), "Northwest"),
        (SHIFTED, CITIES.edit(TWINS, 1, numbers=(21,)), "East"),
    ],
)
def test_a_city_that_no_longer_fits_is_named(chosen, now, city):
    with pytest.raises(EditError, match=f"^{city} has changed"):
        carry_over(TESTED, chosen, now)
