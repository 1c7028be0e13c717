"""Boards of small regions, as someone who lives there expects them."""

import pytest

from dampfross.engine.bots import play_game
from dampfross.engine.checks import check_map
from dampfross.engine.game import Board
from dampfross.engine.geo import Box, RealCity, RegionError, RegionRequest, draft_map
from dampfross.engine.map import KEY_NUMBERS, SEA
from tests.geo.support import city, drafted, hex_at, names

RUHR = Box(6.5, 51.25, 7.9, 51.75)


def rivers_near(map, latitude, longitude, reach=1):
    around = set(map.layout.around(hex_at(map, latitude, longitude), reach))
    return [it for it in map.rivers if any(not around.isdisjoint(side) for side in it.sides)]


@pytest.mark.parametrize(
    ("place", "latitude", "longitude", "name"),
    [
        ("Schleswig-Holstein", 54.29, 9.68, ""),  # The Kiel Canal at Rendsburg.
        ("Sachsen", 51.46, 12.64, ""),  # The Mulde at Eilenburg.
        ("Sachsen", 51.31, 13.30, "Elbe"),  # At Riesa, where both sources have it.
        ("Wales", 52.11, -4.08, ""),  # The Teifi at Lampeter.
        ("Tirol", 47.39, 11.27, "Isar"),  # At Scharnitz. The named one ends at the border.
    ],
)
def test_a_small_region_has_each_of_its_rivers_once(place, latitude, longitude, name):
    assert [it.name for it in rivers_near(drafted(place).map, latitude, longitude)] == [name]


@pytest.mark.parametrize(("count", "remarks"), [(1, []), (10, ["fewer-rivers"])])
def test_it_says_so_if_there_are_fewer_rivers_than_asked(count, remarks):
    assert [it.code for it in drafted("Vermont", rivers=count).remarks] == remarks


def test_a_town_goes_without_its_official_title():
    assert {"Greifswald", "Kühlungsborn"} <= names(drafted("Mecklenburg-Vorpommern").map.cities)


def test_schleswig_holstein():
    map = drafted("Schleswig-Holstein", pinned=("Grossenbrode",)).map
    assert {"Elmshorn", "Großenbrode"} <= names(map.cities)
    assert "Ahrensbök" not in names(map.cities)
    kiel = city(map, "Kiel")
    assert len(kiel.hexes) > 1
    assert SEA.symbol in {
        map.symbol_at(it) for at in kiel.hexes for it in map.layout.neighbours(at)
    }
    assert check_map(map) == []


def test_no_suburb_and_no_town_of_the_next_state():
    assert names(drafted(box=Box(6.3, 51.1, 7, 51.55)).map.cities) & {"Krefeld", "Oppum"} == {
        "Krefeld"
    }
    with pytest.raises(RegionError, match="no town called"):
        drafted("Vermont", pinned=("Monroe",))


def test_a_narrow_strait_gets_a_bridge_and_a_wide_one_a_ferry():
    wales, denmark = drafted("Wales").map, drafted("Denmark").map
    [menai] = wales.crossings
    assert min(wales.layout.distance(at, hex_at(wales, 53.2, -4.2)) for at in menai.route) <= 2
    assert any("Korsør" in it.name for it in denmark.ferries)
    assert play_game(Board(wales), ["greedy"] * 3, seed=1).step is None


def test_two_small_neighbours_share_a_number_but_not_on_a_country():
    map, germany = drafted("Sachsen").map, drafted("Germany").map
    assert map.shared_numbers
    for number in map.shared_numbers:
        one, other = (it for it in map.cities if number in it.numbers)
        assert map.layout.distance(one.at, other.at) <= 4
    assert (germany.shared_numbers, [it.name for it in germany.cities if it.also]) == (
        (),
        ["Berlin"],
    )


def test_six_towns_make_a_smaller_board_and_five_none():
    outback = Box(124, -27, 127, -24.5)
    towns = tuple(RealCity(f"Well {n}", -26.7 + 0.4 * n, 124.5 + n % 3) for n in range(6))
    request = RegionRequest(box=outback, own_cities=towns)
    draft = draft_map(request)
    assert (draft.home_hexes < 400, draft.remarks[0].code) == (True, "smaller-board")
    assert {it for each in draft.map.cities for it in each.numbers} == set(KEY_NUMBERS)
    assert play_game(Board(draft.map), ["greedy"] * 3, seed=1).step is None
    with pytest.raises(RegionError, match="list of your own cities"):
        drafted(box=outback, own_cities=towns[:3])


@pytest.mark.parametrize(
    ("box", "name"),
    [
        (RUHR, "Essen–Duisburg"),
        (Box(6.3, 49.1, 7.45, 49.65), "Saarland"),
        (Box(-9.6, 37, -6.2, 42), "Portugal"),
    ],
)
def test_a_box_is_named_after_what_is_in_it(box, name):
    assert drafted(box=box, size=300).map.name == name
