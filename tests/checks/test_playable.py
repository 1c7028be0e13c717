"""Starts in which nobody can begin, and special runs that never come."""

from dataclasses import replace

import pytest

from dampfross.engine.aids.mends import mends_for
from dampfross.engine.bots import play_game
from dampfross.engine.checks import ProblemError, check_map, errors
from dampfross.engine.files import load_board, read_map, replay, validate
from dampfross.engine.game import Board
from dampfross.engine.lab import Experiment, Variant
from dampfross.engine.map.kinds.cities import CITIES
from tests.files.samples import ISLAND

ISLET = """\
format: dampfross-map/1
name: Island start
terrain: |
  . ~ ~ . . . . . . . .
   ~ ~ ~ . . . . . . . .
cities:
  - {name: Helgoland, at: A1, numbers: [11, 12, 13], start: true}
  - {name: Cuxhaven, at: A5, numbers: [14, 15, 16]}
  - {name: Hamburg, at: B11, numbers: [21, 22, 23]}
ferries:
  - {name: Ferry, route: [A1, A2, A3, A4]}
"""
FERRIES_ONLY = """\
format: dampfross-map/1
name: Ferries only
terrain: . ~ ~ .
cities:
  - {name: West, at: A1, numbers: [11, 12, 13], start: true}
  - {name: East, at: A4, numbers: [14, 15, 16]}
ferries:
  - {name: Swan, route: [A1, A2, A3, A4]}
"""


def found(map, code):
    return [it for it in check_map(map) if it.code == code]


@pytest.mark.parametrize(("text", "line"), [(ISLET, 7), (FERRIES_ONLY, 5)])
def test_a_map_on_which_nobody_can_begin_is_not_played(tmp_path, text, line):
    assert [(it.code, it.line) for it in errors(validate(text))] == [("no-way-out", line)]
    (path := tmp_path / "map.yaml").write_text(text)
    with pytest.raises(ProblemError, match=rf"map.yaml:{line}: Nobody can begin"):
        load_board(path)
    with pytest.raises(ProblemError):
        play_game(Board(read_map(text)), ["greedy"] * 2, 1)
    with pytest.raises(ProblemError):
        Experiment([Variant("A", Board(read_map(text)))])


@pytest.mark.parametrize("bot", ["greedy", "planner", "random"])
def test_where_another_start_works_the_islet_is_warned_of_and_not_dealt(bot):
    map = CITIES.edit(read_map(ISLET), 2, start=True)
    assert not errors(check_map(map))
    assert [it.message.params["city"] for it in found(map, "no-way-out")] == ["Helgoland"]
    game = play_game(Board(map), [bot] * 4, 1, deal_starts=True)
    assert {it.start for it in game.players} == {"Hamburg"}
    assert play_game(Board(map), [bot] * 4, 1).winners


def test_the_mend_lets_players_begin_elsewhere():
    map = read_map(ISLET)
    [mend] = mends_for(map, *found(map, "no-way-out"))
    assert [it.name for it in mend.apply().start_cities] == ["Cuxhaven", "Hamburg"]


def test_a_scenario_on_such_a_map_still_replays(tmp_path):
    (tmp_path / "map.yaml").write_text(ISLET)
    text = (
        "format: dampfross-game/1\nmap: map.yaml\nplayers: [Red, Blue]\n"
        "setup: {ferries: {Red: [Ferry]}}\nmoves: [roll 1, Red build A4-A5]\n"
    )
    (path := tmp_path / "game.yaml").write_text(text)
    game, stop = replay(path)
    assert (stop, game.cash["Red"]) == (None, 26)
    assert not errors(validate(text, str(path)))


def test_a_special_run_that_no_track_can_reach_is_warned_of_and_mended():
    map = read_map(ISLAND)
    assert not found(map, "unreachable-row")
    map = replace(map, rules={"runs": {"special": True}})
    [problem] = found(map, "unreachable-row")
    assert (problem.pointer, problem.message.params["places"]) == (
        ("special_runs", "table", 0),
        ["Ostland"],
    )
    abroad, without = (it.apply() for it in mends_for(map, problem))
    assert abroad.rules == {"runs": {"special": True}, "build": {"abroad": True}}
    assert without.rules == {}
    assert not found(abroad, "unreachable-row")
