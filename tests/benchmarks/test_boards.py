"""The four boards in the lab, with planners. Run with -s to see the figures."""

import io
import json
from contextlib import redirect_stdout

import pytest

from dampfross.editor.cli.main import main
from dampfross.engine.files import load_map

SEED = 900_000
"""No board was tuned on the games of this seed."""
each_board = pytest.mark.parametrize("name", ["germany", "france", "usa-east", "usa-west"])


def lab(name, rules, players, games):
    words = f"{name} --rules {rules} --players {players} --games {games} --seed {SEED}".split()
    with redirect_stdout(io.StringIO()) as out:
        main(["lab", *words, "--bots", "planner", "--json"])
    return json.loads(out.getvalue())


def figures(results, measure):
    return {it["name"]: it["value"] for it in results["figures"] if it["measure"] == measure}


@each_board
def test_no_start_and_no_seat_is_far_from_its_fair_share(name):
    results = lab(name, "dampfross", 4, 2000)
    shares = {it["name"]: 4 * it["win_rate"] for it in results["start_cities"] + results["seats"]}
    print(f"\n{name}:", ", ".join(f"{place} {share:.2f}" for place, share in shares.items()))
    assert {place: it for place, it in shares.items() if not 0.7 <= it <= 1.3} == {}


@each_board
@pytest.mark.parametrize("players", range(2, 7))
def test_all_games_finish_and_experts_use_the_whole_board(name, players):
    plain, expert = (lab(name, it, players, 200) for it in ("dampfross", "dampfross-expert"))
    rows, ferries = figures(expert, "special-run"), figures(expert, "ferry-bought")
    used = rows | ferries
    print(f"\n{name}, {players}:", ", ".join(f"{what} {it:.1%}" for what, it in used.items()))
    map = load_map(name)
    assert (plain["finished"], expert["finished"]) == (200, 200)
    assert (len(rows), len(ferries)) == (len(map.special_runs.table), len(map.ferries))
    assert [what for what, share in used.items() if not share] == []
