import json
from random import Random

import numpy as np
import pytest

from dampfross.engine.bots import make_bot
from dampfross.engine.bots.scoring import SHARE, score_game, without_luck
from dampfross.engine.bots.styles import MASTER, flattened, with_values
from dampfross.engine.bots.tools import tune
from dampfross.engine.files import load_board
from dampfross.engine.game import Game


def test_a_score_has_the_shares_of_the_cash_and_luck_that_cancels_out():
    game = Game(load_board("sundland"), ["Red", "Blue", "Green"])
    score = score_game(game, {seat: make_bot("planner", seat, 1) for seat in range(3)}, Random(1))
    assert score[:, SHARE] * sum(game.state.cash) == pytest.approx(game.state.cash)
    assert score[:, 1:].sum(axis=0) == pytest.approx([0, 0, 0], abs=1e-9)
    assert score[:, 1:].any(axis=0).all()


def test_what_luck_explains_is_taken_out_of_the_shares():
    lot = np.random.default_rng(1)
    skill, luck = lot.normal(0.25, 0.01, 2000), lot.normal(size=(2000, 3))
    scores = np.column_stack([skill + luck @ [0.02, 0.03, 0.01], luck])
    assert without_luck(scores) == pytest.approx(skill, abs=0.005)


def test_the_search_begins_at_its_centre_and_never_leaves_what_makes_sense():
    assert tune.style_at(MASTER, [0] * len(tune.STEPS)) == MASTER
    low, high = (tune.style_at(MASTER, [it] * len(tune.STEPS)) for it in (-50, 50))
    assert low.spread > 0
    assert low.building.overhead > 0
    assert (low.rivals_interest, high.rivals_interest) == (0, 1)


def test_a_generation_writes_a_style_to_go_on_from(tmp_path):
    tune.tune("club", MASTER, generations=1, games=2, jobs=1, output=tmp_path / "style.json")
    values = json.loads((tmp_path / "style.json").read_text("utf-8"))
    assert values.keys() == flattened(MASTER).keys()
    assert with_values(MASTER, values) != MASTER
