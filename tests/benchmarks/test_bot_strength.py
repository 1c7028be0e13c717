"""How often one bot beats three of another on the Germany draft. Run with -s to see the rates."""

import pytest

from dampfross.engine.bots import play_game
from dampfross.engine.files import load_board

GAMES = 1000


@pytest.mark.parametrize(
    ("bot", "rival", "least"), [("greedy", "random", 0.8), ("planner", "greedy", 0.45)]
)
def test_strength(bot, rival, least):
    board = load_board("germany-draft")
    winners = (play_game(board, [bot, *[rival] * 3], seed).winners for seed in range(GAMES))
    rate = sum(("Red" in it) / len(it) for it in winners) / GAMES
    print(f"\n{bot} against three {rival}: {rate:.1%}")
    assert rate >= least
