from pathlib import Path

import pytest
import yaml

from dampfross.engine.bots import play_game
from dampfross.engine.files import load_board, load_game
from dampfross.engine.game import Game, parse_move

CASES = [
    case
    for name in ("rules", "variants")
    for case in yaml.safe_load((Path(__file__).parents[1] / f"cases/{name}.yaml").read_bytes())[
        "cases"
    ]
]


def write_game(game):
    Path("game.yaml").write_text(yaml.safe_dump({"format": "dampfross-game/1", **game}))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_examples(dampfross, case):
    write_game(case["game"])
    result = dampfross("replay", "game.yaml", "--json")
    found = result.data | {"error": result.data.get("error", {}).get("move")}
    expected = {"error": None} | case["expect"]
    assert {key: found[key] for key in expected} == expected
    assert result.status == (1 if expected["error"] else 0)
    assert dampfross("validate", "game.yaml").status == result.status


@pytest.mark.parametrize("move", ["Red build C2-C9", "Red bulid C2-C3"])
def test_a_replay_stops_before_a_bad_move(dampfross, move):
    write_game(CASES[0]["game"] | {"moves": ["roll 6", move, "Red done"]})
    data = dampfross("replay", "game.yaml", "--json").data
    assert (data["error"]["move"], data["to_move"], data["points"]) == (2, "Red", 6)
    line = Path("game.yaml").read_text().splitlines().index(f"- {move}") + 1
    result = dampfross("replay", "game.yaml")
    assert result.status == 1
    assert f"game.yaml:{line}: {data['error']['reason']}" in result.err


@pytest.mark.parametrize("players", range(2, 7))
def test_bots_play_to_a_winner_and_the_replay_agrees(dampfross, players):
    played = dampfross(
        "play", "germany-draft", "--players", players, "--seed", 1, "-o", "a.yaml", "--json"
    ).data
    assert (played["phase"], len(played["cash"])) == ("over", players)
    assert dampfross("replay", "a.yaml", "--json").data | {"seed": 1} == played
    board = load_board("germany-draft")
    for seed in range(20):
        game = play_game(board, ["greedy"] * players, seed)
        cash = game.cash
        assert list(game.winners) == [name for name in cash if cash[name] == max(cash.values())]
        again = Game(board, list(cash))
        for move in game.record().moves:
            again.play(parse_move(str(move)))
        assert (again.cash, again.winners) == (cash, game.winners)


def test_rules_bots_and_seed(dampfross):
    words = ("play", "germany-draft", "--rules", "quick", "--bots", "greedy, greedy")
    first = dampfross(*words, "-o", "a.yaml", "--json").data
    again = dampfross(*words, "-o", "b.yaml", "--seed", first["seed"])
    assert Path("a.yaml").read_bytes() == Path("b.yaml").read_bytes()
    *_, outcome, saved, _ = again.out.splitlines()
    assert (first["winners"][0] in outcome, saved) == (True, "The game is in b.yaml.")
    record = load_game("a.yaml")
    assert (len(record.players), record.rules.build.dice.count) == (2, 2)


def test_what_a_bot_prints_stays_out_of_the_json(dampfross):
    Path("bot.py").write_text(
        "from dampfross.engine.bots import BOTS\nprint('loading')\n"
        "class Loud(BOTS['greedy']):\n"
        "    def move(self, game): return print('thinking') or super().move(game)\n"
    )
    result = dampfross("play", "sundland", "--bots", "bot.py:Loud", "--seed", 1, "--json")
    assert (result.data["phase"], result.err[:17]) == ("over", "loading\nthinking\n")
