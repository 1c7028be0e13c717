"""How often one bot beats three of another. Run with -s to see the rates.

Seats are drawn by lot, the bots choose their starts, and a shared win counts in part.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context
from random import Random

import pytest

from dampfross.engine.bots import make_bot, play_game
from dampfross.engine.bots.table import play_out
from dampfross.engine.bots.temperaments import members
from dampfross.engine.bots.tools.tune import REGIONS
from dampfross.engine.files import load_board
from dampfross.engine.game import Board, Game, Player
from dampfross.engine.geo import RegionRequest, draft_map
from dampfross.engine.lab.pool import cores

GAMES = 1000
BOARDS = "germany", "france", "usa-east", "usa-west"
DRAFTS = "Czechia", "Nigeria", "Argentina", "Myanmar"
SEED = 500_000
"""Nothing was tuned on the seeds from here on."""


@cache
def board_of(name):
    return Board(draft_map(RegionRequest((name,))).map) if name in DRAFTS else load_board(name)


def won_by_bot(board, bot, rival, seed):
    winners = play_game(board_of(board), [bot, *[rival] * 3], seed).winners
    return ("Red" in winners) / len(winners)


def won_by_style(style, seed):
    """The boards take turns, and so do the seats."""
    board, seat = board_of(BOARDS[seed % 4]), seed // 4 % 4
    bots = {n: make_bot("club" if n == seat else "planner", n, seed) for n in range(4)}
    bots[seat].style = style
    game = play_out(Game(board, [Player(f"P{n}") for n in bots]), bots, Random(f"{seed} dice"))
    return (f"P{seat}" in game.winners) / len(game.winners)


@pytest.fixture(scope="module")
def rate():
    def rate(title, won, games=GAMES, first=SEED):
        share = sum(pool.map(won, range(first, first + games), chunksize=20)) / games
        print(f"\n{title}: {share:.1%} of {games}", flush=True)
        return share

    with ProcessPoolExecutor(cores(), get_context("spawn")) as pool:
        yield rate


@pytest.mark.parametrize(
    ("bot", "rival", "least"), [("greedy", "random", 0.8), ("planner", "greedy", 0.45)]
)
def test_the_yardsticks(rate, bot, rival, least):
    won = partial(won_by_bot, "germany-draft", bot, rival)
    assert rate(f"{bot} against three {rival}", won, first=0) >= least


@pytest.mark.parametrize("board", BOARDS + DRAFTS)
def test_master_against_three_planners(rate, board):
    assert board not in REGIONS
    assert rate(f"master on {board}", partial(won_by_bot, board, "master", "planner")) >= 0.35


def test_club_against_three_planners(rate):
    rates = [
        rate(f"club on {it}", partial(won_by_bot, it, "club", "planner"), GAMES // 2)
        for it in BOARDS + DRAFTS
    ]
    print(f"club on all: {sum(rates) / len(rates):.1%}")
    assert sum(rates) / len(rates) >= 0.25


def test_no_style_is_a_pushover(rate):
    rates = [
        rate(f"a {temperament} style", partial(won_by_style, style), 400, SEED + 400 * n)
        for n, (temperament, style) in enumerate(Random(SEED).sample(members(), 20))
    ]
    assert min(rates) >= 0.15
