"""A recorded game for each way in which a game can end. Its comments do the sums."""

from pathlib import Path

import pytest
import yaml

from dampfross.engine.files import load_game
from dampfross.engine.game import Ending, Game

GAMES = sorted(Path(__file__).with_name("endings").glob("*.yaml"))


def expected(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))["x-expect"]


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_the_game_ends_with_its_last_move(path):
    game = Game.from_record(load_game(path))
    assert game.to_move is None
    ending = {"why": game.outcome.why, "cash": game.cash, "winners": list(game.winners)}
    assert ending == expected(path)


def test_every_ending_has_a_game():
    assert {expected(path)["why"] for path in GAMES} == set(Ending)
