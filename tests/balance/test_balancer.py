"""Whole searches, on a small board and with quick bots."""

import json
from dataclasses import replace
from functools import partial

import pytest

from dampfross.editor.cli.main import main
from dampfross.editor.features.balance import page as balance_page
from dampfross.engine.balance import Balancer, Lever, Scope, search
from dampfross.engine.balance.report import Outcome, costs, outcome, win_rates
from dampfross.engine.balance.search import Means, Mend
from dampfross.engine.files import load_map, map_text, read_map
from dampfross.engine.game import Board
from dampfross.engine.lab.starts import unfairness
from dampfross.engine.map import MOUNTAIN, Hex
from dampfross.engine.map.edits.painting import paint_terrain
from tests.editing.support import (
    answering,
    button,
    click,
    click_button,
    click_on,
    drag,
    file_named,
    fill_in,
    press,
    steps,
    wait_until,
)
from tests.game.support import with_cities
from tests.lab.support import TWINS, experiment_on, played, with_starts

pytestmark = pytest.mark.usefixtures("quick_club")
PAIR = Scope((2,))
UNEVEN = paint_terrain(
    replace(TWINS, rules={**TWINS.rules, "end": {"target": 140}}),
    map(Hex.parse, ["A4", "B4", "C5", "D4", "E5", "F4", "G4"]),
    MOUNTAIN.symbol,
)
"""A ridge stands between West and the other cities."""
COMMENTED = map_text(UNEVEN).replace("cities:\n", "cities:\n  # in the hills\n")


def balanced(map, scope=PAIR, games=600):
    return Balancer(Board(map), scope, games=games, seed=1, jobs=1).run()


def test_an_uneven_board_gets_mends_that_other_games_bear_out(monkeypatch):
    seeds, play = set(), search.play_rotation
    monkeypatch.setattr(search, "play_rotation", lambda *it: seeds.add(it[-1]) or play(*it))
    found = balanced(UNEVEN)
    mends = dict(found.mends)
    assert outcome(found) is Outcome.MENDED
    assert not any(it.start_bonus for it in mends[Means.MAP].cities)
    assert with_cities(mends[Means.BONUSES], West={"start_bonus": 0}) == UNEVEN
    fresh = found.fresh[2].experiment
    assert seeds.isdisjoint(map(fresh.seed_of, range(1, fresh.games + 1)))
    others = experiment_on(UNEVEN, mends[Means.MAP], mends[Means.BONUSES], games=150, seed=7)
    before, *after = map(unfairness, played(others).tallies)
    assert max(after) < before / 2


@pytest.mark.parametrize("map", [TWINS, with_starts(UNEVEN, ["West"])], ids=["twins", "one"])
def test_a_fair_board_is_left_alone(map):
    found = balanced(map, games=500)
    assert (outcome(found), found.mends) == (Outcome.FAIR, [])


def test_with_all_locked_it_says_that_it_failed():
    found = balanced(UNEVEN, Scope((2,), locked=frozenset(TWINS.grid)), games=200)
    assert (outcome(found), found.mends) == (Outcome.FAILED, [])


def test_a_mend_that_fails_and_makes_the_game_longer_is_reported_so(monkeypatch):
    worse = Mend(Means.MAP, with_cities(UNEVEN, **{it.name: {"bonus": 0} for it in TWINS.cities}))
    monkeypatch.setattr(search.Search, "_mends", lambda self: [worse])
    found = balanced(UNEVEN, Scope((2,), frozenset()), games=400)
    assert "the number of runs is" in " ".join(costs(found, 1))


def test_a_search_that_is_stopped_and_taken_up_ends_the_same():
    scope = Scope((2, 3), frozenset({Lever.BONUSES}))
    whole = balanced(UNEVEN, scope, 120)
    halting = Balancer(Board(UNEVEN), scope, games=120, seed=1, jobs=1)
    while halting.running:
        halting.advance()
        halting.cancel()
        halting.go_on()
    assert halting.mends == whole.mends != []
    assert win_rates(halting.fresh[3], 1) == win_rates(whole.fresh[3], 1)


def test_the_command_writes_the_first_mend_and_keeps_the_comments(tmp_path, capsys):
    (path := tmp_path / "in.yaml").write_text(COMMENTED)
    options = "--players 2 --games 300 --seed 1 --allow bonuses --lock east --json"
    assert main(["balance", str(path), "-o", str(tmp_path / "out.yaml"), *options.split()]) == 0
    [mend] = json.loads(capsys.readouterr().out)["mends"]
    west = load_map(tmp_path / "out.yaml").cities[0]
    assert mend["changes"] == [f"Whoever begins in West gets {west.start_bonus}."]
    assert (tmp_path / "out.yaml").read_text() == COMMENTED.replace(
        "start: true}", f"start: true, start_bonus: {west.start_bonus}}}", 1
    )


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--players 4,7", "2"),
        ("--allow rivers", "passes"),
        ("--lock Berlim", "Berlin"),
        ("--lock A1:ZZ99", "no city, hex or area"),
        ("--games 0", "at least 1"),
    ],
)
def test_wrong_options_are_refused_before_any_game(tmp_path, capsys, options, words):
    assert main(["balance", "germany", "-o", str(tmp_path / "out.yaml"), *options.split()]) == 2
    assert words in capsys.readouterr().err


def test_in_the_window_a_mend_is_found_around_the_locks_applied_and_saved(
    window, tmp_path, monkeypatch
):
    monkeypatch.setattr(balance_page, "Balancer", partial(Balancer, games=500))
    original = read_map(COMMENTED)
    map_page = window.add_map(original)
    press(window, "F7")
    page = window.page
    for count in 2, 4:
        page.form.players[count].setFocus()
        press(window, "Space")
    fill_in(page.form.seed, "1")
    click(page, "D10")
    drag(page, "A8", "B10")
    click(page, "A8")
    assert {Hex.parse("D10"), Hex.parse("A9")} <= page.locks.locked
    assert Hex.parse("A8") not in page.locks.locked

    click_button(page, "Start")
    wait_until(lambda: page.balancer.mends, 60)
    press(window, "F7")
    assert page.start.text() == "Go on"
    assert "Not yet tested" in page.view.cards[0].figures.text()
    press(window, "F7")
    wait_until(lambda: not page.running, 60)
    first, second = (it.map for it in page.balancer.mends[:2])
    click_on(page.view.cards[1].show_it)
    assert page.canvas.map == second
    click_on(page.sides, page.sides.tabRect(0).center())
    assert page.canvas.map == original
    assert page.locks.changes
    assert "2 players: " in page.view.cards[1].figures.text()

    click_button(page.view.cards[0], "Use this")
    assert (page.document.map, steps(map_page)) == (first, ["Balance the board"])
    assert (page.view.cards[0].use.text(), page.view.present.title.text()) == (
        "In use",
        "Your map as it was",
    )
    assert (first.cities[1], first.cities[3]) == (original.cities[1], original.cities[3])
    press(window, "Ctrl+Z")
    assert page.document.map == original
    page.document.edit("Bonus", lambda it: with_cities(it, East={"bonus": 1}))
    click_button(page.view.cards[1], "Use this")
    assert steps(map_page) == ["Bonus"]
    press(window, "Ctrl+Z")
    click_button(page.view.cards[1], "Use this")
    press(window, "F5")
    with answering(file_named(tmp_path / "fair.yaml")):
        press(window, "Ctrl+S")
    assert "# in the hills" in (tmp_path / "fair.yaml").read_text()
    assert load_map(tmp_path / "fair.yaml") == second


def test_a_map_that_cannot_be_played_is_explained(window):
    window.add_map(with_cities(TWINS, West={"numbers": (21,)}))
    press(window, "F7")
    with answering(button("OK")):
        press(window, "F7")
    assert not window.page.running
