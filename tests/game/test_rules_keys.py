"""Each key of the rules changes what happens in a game."""

from typing import NamedTuple

import pytest

from dampfross.engine.game import IllegalMoveError
from dampfross.engine.rules import Rules, rules_data
from tests.game.support import FLAT, HILL, SOUND, idle_turns, new_game, play, row


class Trial(NamedTuple):
    """After `moves`, `look` gives `usual` under the default rules and `changed` under `value`."""

    value: object
    table: dict
    moves: str
    look: object
    usual: object
    changed: object


def points(game):
    return game.points


def red(game):
    return game.cash["Red"]


def to_move(game):
    return game.to_move


def phase(game):
    return game.phase


def purpose(game):
    return game.step.purpose


def length(game):
    return game.state.entries[0].length


REFUSED = "refused"
flat, hill = {"map": FLAT}, {"map": HILL, "track": {"Red": "C2-C3 C2-D2"}}
meeting = {"map": FLAT, "track": {"Red": "A6-B6", "Blue": "B6-B7-B8 A7-A8"}}
ports = {"map": SOUND, "track": {"Red": "B2-A3 A7-A8"}}
line = {"map": FLAT, "runs": True, "track": {"Red": row(1, 8), "Blue": row(8, 24)}}
ridge = {"map": HILL, "runs": True, "track": {"Red": "C2-C3-C4"}}
sound = {
    "map": SOUND,
    "runs": True,
    "track": {"Red": "A1-A2-A3 A6-A7-A8"},
    "ferries": {"Blue": ("North",)},
}
DRAWN = "roll 1 2, roll 1 3,"
ALONE = DRAWN + f"Red run {row(4, 11)}, Blue pass"
BOTH = DRAWN + f"Red run {row(4, 11)}, Blue run {row(4, 11)},"
NOBODY = DRAWN + "Red pass, Blue pass,"
CROSSING = "roll 1 1, roll 1 3, Red run A1-A2-A3-A6-A7-A8, Blue pass,"
SAME_EXIT = "roll 1, Red build B1-B2, Red done, roll 1, Blue build B1-B2"
SAVING = "roll 5, Red done, roll 1, Blue done, roll 3"
TWO_TURNS = idle_turns("Red", "Blue")

TRIALS = {
    "money.start": Trial(35, flat, "", red, 20, 35),
    "money.city_bonus": Trial(9, flat, f"roll 3, Red build {row(1, 4)}", red, 26, 29),
    "money.later_bonus": Trial(
        [3],
        {"map": FLAT, "track": {"Blue": "A4-B4"}},
        f"roll 3, Red build {row(1, 4)}",
        red,
        20,
        23,
    ),
    "build.carry_over": Trial(
        2, {**flat, "rules": {"build.rotate_first": False}}, SAVING, points, 3, 5
    ),
    "build.dice": Trial([2, 8], flat, "roll 8", points, REFUSED, 8),
    "build.shared_roll": Trial(True, flat, "roll 4, Red done", points, None, 4),
    "build.rotate_first": Trial(False, flat, TWO_TURNS + "roll 1", to_move, "Blue", "Red"),
    "build.distinct_exits": Trial(True, flat, SAME_EXIT, points, 0, REFUSED),
    "build.abroad": Trial(True, ports, "roll 3, Red build A8-A9", points, REFUSED, 2),
    "build.joint": Trial(False, meeting, "Red+Blue joint, roll 2, roll 2", points, 3, REFUSED),
    "build.cities_left": Trial(
        2, flat, f"roll 3, Red build {row(1, 4)}, Red done", phase, "build", "run"
    ),
    "build.max_rounds": Trial(
        1, {**line, "runs": False, "track": {"Red": row(1, 11)}}, TWO_TURNS, phase, "build", "run"
    ),
    "build.max_link_cost": Trial(5, hill, "roll 6, Red build C3-B3", points, REFUSED, 1),
    "costs.plain": Trial(2, flat, "roll 6, Red build B1-B2", points, 5, 4),
    "costs.slope": Trial(4, hill, "roll 6, Red build C2-B2", points, 3, 2),
    "costs.mountain": Trial(6, hill, "roll 6, Red build C3-B2", points, 1, 0),
    "costs.river": Trial(4, hill, "roll 6, Red build D2-D3", points, 3, 1),
    "fees.junction": Trial(3, meeting, "roll 1, Red build A6-A7", red, 19, 17),
    "fees.parallel_half": Trial(1, meeting, "roll 1, Red build B6-B7", red, 16, 18),
    "ferry.price": Trial(10, ports, "roll 1, Red buy South", red, 14, 10),
    "ferry.fare": Trial(5, sound, CROSSING, red, 37, 35),
    "ferry.handling": Trial(0, sound, CROSSING, length, 9, 7),
    "ferry.max_per_player": Trial(
        1, ports, "roll 1, Red buy South, Red buy Slant", red, 8, REFUSED
    ),
    "ferry.distinct_ports": Trial(
        True, ports, "roll 1, Red buy North, Red buy Slant", red, 14, REFUSED
    ),
    "runs.dice": Trial("2d6", line, BOTH + "roll 6 2, roll 1 1", red, REFUSED, 41),
    "runs.min_distance": Trial(3, line, "roll 1 1, roll 1 2", to_move, "dice", "Red"),
    "runs.fare": Trial(2, line, ALONE, red, 37, 34),
    "runs.fare_cap": Trial(
        None, line, f"roll 1 2, roll 1 4, Red run {row(4, 24)}, Blue pass", red, 20, 24
    ),
    "runs.climb": Trial(3, ridge, "roll 1 1, roll 1 2, Red run C2-C3-C4", length, 3, 5),
    "runs.prizes": Trial([30, 5], line, ALONE, red, 37, 47),
    "runs.joint": Trial(False, line, DRAWN + f"Red+Blue run {row(4, 11)}", red, 30, REFUSED),
    "runs.chain": Trial(True, line, NOBODY, purpose, "start", "destination"),
    "runs.special": Trial(
        True,
        {**sound, "track": {"Red": "A1-B1-A2-A3 A6-A7-A8"}},
        "roll 1 1, roll 1 3, Red pass, Blue pass, roll 1 1",
        purpose,
        "destination",
        "table",
    ),
    "runs.reinvest": Trial("none", line, ALONE, points, 20, None),
    "runs.budget": Trial(7, {**line, "rules": {"runs.reinvest": "fixed"}}, NOBODY, points, 10, 7),
    "runs.order": Trial("richest", {**line, "cash": {"Blue": 21}}, DRAWN, to_move, "Red", "Blue"),
    "runs.entry_fee": Trial(2, line, ALONE, red, 37, 35),
    "runs.prizes_by_trains": Trial({"1": [8], "2": [30]}, line, ALONE, red, 37, 25),
    "runs.distance_per_unit": Trial(3, line, ALONE, red, 37, 39),
    "runs.deck": Trial(True, line, NOBODY + "roll 1 2", purpose, "destination", "start"),
    "runs.special_cycle": Trial(
        [1, 3],
        {**sound, "track": {"Red": "A1-B1-A2-A3 A6-A7-A8"}, "rules": {"runs.special": True}},
        "roll 1 1",
        purpose,
        "destination",
        "table",
    ),
    "end.target": Trial(37, line, ALONE, phase, "run", "over"),
    "end.runs": Trial(1, line, NOBODY, phase, "run", "over"),
}


def outcome(trial, rules):
    game = new_game(**trial.table | {"rules": trial.table.get("rules", {}) | rules})
    try:
        return trial.look(play(game, trial.moves))
    except IllegalMoveError:
        return REFUSED


@pytest.mark.parametrize(
    "key", [f"{group}.{key}" for group, keys in rules_data(Rules()).items() for key in keys]
)
def test_changing_a_key_changes_the_outcome(key):
    trial = TRIALS[key]
    assert trial.usual != trial.changed
    assert (outcome(trial, {}), outcome(trial, {key: trial.value})) == (trial.usual, trial.changed)
