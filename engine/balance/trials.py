"""The games that steer the search, dealt so that they say much about the starts.

In a *rotation*, the same club players play one game from each of the starts, with the same
building rolls. Their seats, styles and rolls then cancel out, and the luck of the runs is
measured and taken out later.
"""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.bots import UnfinishedError, make_bot
from dampfross.engine.bots.scoring import score_game
from dampfross.engine.bots.table import dealt_starts
from dampfross.engine.game import Board, Game, Player
from dampfross.engine.lab.experiment import USUAL_BOT
from dampfross.engine.lab.game_summary import GameSummary
from dampfross.engine.map import Map
from dampfross.engine.rules import Rules

_board_for = lru_cache(maxsize=8)(Board)


class Rotation(NamedTuple):
    """Its tables have a row for each game and a column for each seat."""

    starts: list[list[str]]
    cash: NDArray[np.float64]
    luck: NDArray[np.float64]
    """With a third axis, for the kinds of luck. Each averages 0."""
    course: NDArray[np.float64]
    """The means of: rounds, runs, runs without a race, and cities never linked."""


def play_rotation(map: Map, rules: Rules, players: int, seed: int) -> Rotation | None:
    """None if a game stalls."""
    board = _board_for(map, rules)
    dealt = [it or "" for it in dealt_starts(board, players, Random(f"{seed} starts"))]
    tables = [dealt[turn:] + dealt[:turn] for turn in range(players)]
    cash, luck, course = [], [], []
    for turn, starts in enumerate(tables):
        game = Game(board, [Player(f"P{n}", USUAL_BOT, it) for n, it in enumerate(starts)])
        bots = {seat: make_bot(USUAL_BOT, seat, seed) for seat in range(players)}
        building = [Random(f"{seed} building {seat}") for seat in range(players)]
        try:
            luck.append(score_game(game, bots, Random(f"{seed} runs {turn}"), building)[:, 1:])
        except UnfinishedError:
            return None
        it = GameSummary(game)
        cash.append(game.state.cash)
        no_race = it.runs_with(0) + it.runs_with(1)
        course.append((it.rounds, len(it.runs), no_race, len(game.state.track.unlinked)))
    return Rotation(tables, np.array(cash, float), np.array(luck), np.mean(course, axis=0))
