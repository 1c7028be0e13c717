"""The four boards in the lab, and their balanced editions. Run with -s to see the figures."""

import io
import json
from contextlib import redirect_stdout

import pytest

from dampfross.editor.cli.main import main
from dampfross.engine.files import load_map

SEED = 900_000
"""No board was tuned on the games of this seed."""
each_board = pytest.mark.parametrize("name", ["germany", "france", "usa-east", "usa-west"])


def lab(name, rules, players, games, bots="planner"):
    words = f"{name} --rules {rules} --players {players} --games {games} --seed {SEED}".split()
    with redirect_stdout(io.StringIO()) as out:
        main(["lab", *words, "--bots", bots, "--json"])
    return json.loads(out.getvalue())


def figures(results, measure):
    return {it["name"]: it["value"] for it in results["figures"] if it["measure"] == measure}


def starts_outside(name, players, games):
    results = lab(name, "dampfross", players, games, "club")
    starts, seats = (
        {it["name"]: players * it["win_rate"] for it in results[key]}
        for key in ("start_cities", "seats")
    )
    print(f"\n{name}, {players}:", *(f"{key} {it:.2f}," for key, it in (starts | seats).items()))
    return {place: it for place, it in starts.items() if not 0.8 <= it <= 1.2}


@each_board
def test_it_or_its_balanced_edition_is_fair_for_3_to_6(name):
    outside = [starts_outside(name, players, 1000) for players in range(3, 7)]
    if any(outside):
        outside = [starts_outside(f"{name}-balanced", players, 2000) for players in range(3, 7)]
    assert not any(outside), outside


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
