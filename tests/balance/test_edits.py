"""Each kind of edit keeps to its limits, and is put into words."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from dampfross.engine.balance import Lever, Scope
from dampfross.engine.balance.edits import Edits, with_compact_regions
from dampfross.engine.balance.proposing import fame, size_of
from dampfross.engine.balance.report import changes
from dampfross.engine.balance.scope import seats_at
from dampfross.engine.balance.strength import Strength
from dampfross.engine.balance.territory_model import TerritoryModel
from dampfross.engine.checks import check_map, errors
from dampfross.engine.files import load_map
from dampfross.engine.rules import rules_for
from tests.game.support import map_of, with_cities
from tests.lab.support import ringed

GERMANY = load_map("germany-draft")
MAP_LEVERS = [it for it in Lever if it is not Lever.BONUSES]


def model_of(map, players):
    seats = {n: seats_at(map, n) for n in players}
    known = {n: Strength(it, np.zeros(len(it)), np.ones(len(it)), 0.03) for n, it in seats.items()}
    return TerritoryModel(map, rules_for(map), known)


def edited(map, lever, players=(3, 4), locked=(), start=None):
    scope = Scope(players, locked=frozenset(locked))
    return list(Edits(map, scope, model_of(map, players)).of(start or map, lever))


@pytest.mark.parametrize("name", ["germany-draft", "scotland"])
@pytest.mark.parametrize("lever", MAP_LEVERS)
def test_an_edit_leaves_a_sound_map_is_described_and_keeps_off_what_is_locked(name, lever):
    map = load_map(name)
    north = {at for at in map.grid if at.row < len(map.terrain) // 3}
    maps = edited(map, lever, locked=north)
    assert maps
    for it in maps[:: len(maps) // 6 + 1]:
        assert not errors(check_map(it))
        assert changes(map, it)
        assert size_of(map, it) > 0
    for it in maps:
        assert [c for c in it.cities if c.at in north] == [c for c in map.cities if c.at in north]
        assert it.terrain[: len(map.terrain) // 3] == map.terrain[: len(map.terrain) // 3]
        assert all(north.isdisjoint(new.route) for new in it.crossings[len(map.crossings) :])


def test_as_many_starts_stay_in_use_and_about_as_far_apart():
    def least(map):
        return min(map.layout.distance(a.at, b.at) for a, b in combinations(map.start_cities, 2))

    maps = edited(GERMANY, Lever.STARTS)
    assert {len(it.start_cities) for it in maps} == {3, 4}
    for it in maps:
        assert min(len(seats_at(it, n)) for n in (3, 4)) >= 3
        assert least(it) >= 0.75 * least(GERMANY)


def test_a_town_stays_within_two_hexes_however_often_it_is_moved():
    first = edited(GERMANY, Lever.TOWNS)[0]
    for it in edited(GERMANY, Lever.TOWNS, start=first):
        pairs = zip(GERMANY.cities, it.cities, strict=True)
        assert max(it.layout.distance(a.at, b.at) for a, b in pairs) <= 2


def test_a_pass_out_of_the_mountains_is_expected_to_help_the_start_in_them():
    map = ringed()
    gains = [
        model_of(map, [2]).foresee(it)[2].cash @ [1, -1] for it in edited(map, Lever.PASSES, (2,))
    ]
    assert max(gains) > 2


def test_a_number_that_goes_far_is_passed_from_region_to_region():
    row = map_of("""
terrain: "........................"
cities:
  - {name: A, at: A1, numbers: [11, 12], start: true}
  - {name: B, at: A6, numbers: [13]}
  - {name: C, at: A8, numbers: [21]}
  - {name: D, at: A14, numbers: [22]}
""")
    far = with_cities(row, A={"numbers": (11,)}, D={"numbers": (22, 12)})
    mended = with_compact_regions(row, far, Scope((2,)))
    assert [[n // 10 for n in it.numbers] for it in mended.cities] == [[1], [1], [1], [2, 2]]
    assert [it.words for it in changes(row, mended)][
        1
    ] == "D has 2 key numbers instead of 1: 21 and 22."
    assert with_compact_regions(row, far, Scope((2,), locked=frozenset({row.cities[2].at}))) is None


def test_a_city_that_people_know_is_the_smaller_change():
    def with_start(name):
        return size_of(GERMANY, with_cities(GERMANY, **{name: {"start": True}}))

    known = fame(GERMANY)
    least = min(known, key=known.get)
    assert known["Köln"] > 0.8
    assert with_start("Köln") < with_start(least) - 3
    assert fame(replace(GERMANY, projection=None))["Berlin"] > 0.8
