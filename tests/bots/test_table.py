"""What holds for every bot, and for people's own."""

import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dampfross.engine.bots import BOTS, UnfinishedError, make_bot, play_game, table
from dampfross.engine.bots.table import agreed_proposal, next_move
from dampfross.engine.files import game_text, load_board, read_game
from dampfross.engine.game import Board, Game, Roll
from dampfross.engine.map import City, Hex, Map
from dampfross.engine.messages import DampfrossError
from dampfross.engine.rules import HouseRules, rules_for
from tests.game.any_game import any_board
from tests.game.support import new_game

SUNDLAND = load_board("sundland")


@pytest.mark.parametrize("bot", BOTS)
def test_the_same_seed_gives_the_same_game_and_another_seed_another(bot):
    one, other, same = (play_game(SUNDLAND, [bot, "greedy"], seed).moves for seed in (1, 2, 1))
    assert one == same != other


def test_other_bots_get_the_same_dice():
    def first_rolls(bot):
        return [it for it in play_game(SUNDLAND, [bot] * 2, 5).moves if isinstance(it, Roll)][:6]

    assert first_rolls("random") == first_rolls("planner")


@settings(max_examples=120, suppress_health_check=list(HealthCheck))
@given(
    any_board(), st.lists(st.sampled_from(list(BOTS)), min_size=2, max_size=6), st.integers(0, 99)
)
def test_bots_make_only_legal_moves_and_get_to_the_runs_under_any_rules(board, names, seed):
    game, dice = Game(board, [f"P{n}" for n in range(len(names))]), Random(seed)
    bots = {seat: make_bot(name, seat, seed) for seat, name in enumerate(names)}
    while game.step and game.state.run < 8:
        game.play(agreed_proposal(game, bots) or next_move(game, bots, dice))
        assert game.state.round < 200


@pytest.mark.parametrize("bot", BOTS)
def test_no_compass_direction_is_favoured(bot):
    sheet, middle = Map.blank("Star", 9, 9), Hex(4, 4)
    points = [Hex.parse(it) for it in ("E1", "E9", "A3", "A7", "I3", "I7")]
    cities = [City(str(at), at, (11 + n,)) for n, at in enumerate(points)]
    star = Map("Star", sheet.terrain, cities=(City("Middle", middle, (21,), True), *cities))
    game = new_game(star, "roll 1")
    firsts = Counter(make_bot(bot, 0, seed).move(game).path[1] for seed in range(600))
    # 100 each is fair, give or take 9.
    assert len(firsts) == 6
    assert 65 < min(firsts.values()) <= max(firsts.values()) < 135


def test_start_cities_are_dealt_evenly_and_kept_to():
    dealt = Counter()
    for seed in range(40):
        game = play_game(SUNDLAND, ["greedy"] * 3, seed, deal_starts=True)
        assert {player.start for player in game.players} == {"Altdorf", "Seebruck"}
        dealt[game.players[0].start] += 1
    assert 10 < dealt["Altdorf"] < 30


def own_bot(tmp_path, body):
    file = tmp_path / "my bots.py"
    file.write_text(
        "from dampfross.engine.bots import BOTS\nfrom dampfross.engine.game import *\n" + body
    )
    return f"{file}:Mine"


def test_the_manuals_bot_plays_and_its_game_holds_only_its_label(tmp_path):
    manual = Path(__file__).parents[2].joinpath("docs/bots.md").read_text(encoding="utf-8")
    (tmp_path / "miser.py").write_text(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    game = play_game(SUNDLAND, [f"{tmp_path / 'miser.py'}:Miser", "greedy"], 1)
    assert game.winners
    assert "miser.py" not in game_text(game)
    assert {it.bot for it in read_game(game_text(game)).players} == {"own-Miser", "greedy"}


@pytest.mark.parametrize(
    ("method", "code"),
    [
        ("def move(self, game): return 1 / 0", "bot-raised"),
        ("def move(self, game): return Pass('Red')", "bot-illegal"),
        ("def move(self, game): return None", "bot-illegal"),
        ("def move(self, game): return Joint('Red', 'Blue')", "bot-illegal"),
    ],
)
def test_a_bot_that_fails_is_named_and_the_game_is_kept(tmp_path, method, code):
    mine = own_bot(tmp_path, f"class Mine(BOTS['greedy']):\n    {method}\n")
    with pytest.raises(UnfinishedError, match="own-Mine, playing Red") as caught:
        play_game(SUNDLAND, [mine, "greedy"], 1)
    assert caught.value.message.code == code
    assert Game.from_record(read_game(game_text(caught.value.game))).to_move == "Red"


def test_a_partner_that_fails_is_named_rather_than_the_bot_that_asked(tmp_path):
    mine = own_bot(tmp_path, "class Mine(BOTS['greedy']):\n    def agrees(*_): raise KeyError\n")
    with pytest.raises(UnfinishedError, match="own-Mine, playing Red, failed"):  # noqa: PT012
        for seed in range(20):
            play_game(load_board("germany-draft"), [mine, *["greedy"] * 5], seed)


@pytest.mark.parametrize(
    ("body", "why"), [("class Mine: pass", "has no class “Mine”"), ("def (", "SyntaxError")]
)
def test_a_file_without_a_usable_bot_is_refused(tmp_path, body, why):
    with pytest.raises(DampfrossError, match=why):
        make_bot(own_bot(tmp_path, body), 0, 0)


def test_an_unknown_bot_is_refused_with_the_names_of_ours():
    with pytest.raises(DampfrossError, match=r"“clever”.*club, greedy, master, planner and random"):
        make_bot("clever", 0, 0)


def test_a_game_that_goes_on_and_on_is_stopped_with_its_cause(monkeypatch):
    monkeypatch.setattr(table, "MOST_MOVES", 2000)
    no_prizes = rules_for(
        SUNDLAND.map, HouseRules("Poor", {"runs": {"prizes": [1]}, "end": {"target": 9999}})
    )
    with pytest.raises(UnfinishedError, match="Nobody reached the target"):
        play_game(Board(SUNDLAND.map, no_prizes), ["greedy"] * 2, 1)
