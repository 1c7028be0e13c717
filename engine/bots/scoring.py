"""A seat's share of the cash, with as much of its luck taken out as can be measured."""

from collections.abc import Mapping, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.bots.bot import Bot
from dampfross.engine.bots.burden_table import burden_table
from dampfross.engine.bots.estimates import estimates_of
from dampfross.engine.bots.search import search_in
from dampfross.engine.bots.styles import PLANNER
from dampfross.engine.bots.table import (
    MOST_MOVES,
    UnfinishedError,
    agreed_proposal,
    next_move,
    why_stalled,
)
from dampfross.engine.game import DiceStep, Game, Roll
from dampfross.engine.game.events import Purpose
from dampfross.engine.game.routes import Entry

SHARE, BUILDING, DRAWS, RACES = range(4)
"""The columns of a score. The last three are luck, and average 0 however one plays."""
_SOFTNESS = 16
"""In half points: the burden by which a route must be worse to bring 1/e as much."""


def score_game(
    game: Game, bots: Mapping[int, Bot], dice: Random, building: Sequence[Random] = ()
) -> NDArray[np.float64]:
    """Play a game, and return a row for each seat. `building` gives each seat dice of its own.

    Raises `UnfinishedError` if it stalls.
    """
    state, score = game.state, np.zeros((len(bots), 4))
    run, racing, incomes = 0, False, None
    trains: list[Entry] = []
    while step := game.step:
        if len(game.moves) > MOST_MOVES:
            raise UnfinishedError(why_stalled(game), game)
        rolling = step.purpose if isinstance(step, DiceStep) else None
        if state.draw and not rolling and run != state.run:
            run, incomes = state.run, _incomes(game) if incomes is None else incomes
            tables = search_in(game).tables
            draw = state.draw
            ends = {draw.start}, draw.targets if draw.special else {min(draw.targets)}
            start, end = (next(n for n, it in enumerate(tables.places) if at <= it) for at in ends)
            score[:, DRAWS] += incomes[:, start, end]
        if rolling is Purpose.RACE and not racing:
            score[:, RACES] -= _mean_prizes(game)
            trains += state.entries
        racing = rolling is Purpose.RACE
        is_own = building and rolling is Purpose.BUILD and step.seat is not None
        own = building[step.seat or 0] if is_own else dice
        move = agreed_proposal(game, bots) or next_move(game, bots, own)
        game.play(move)
        if isinstance(move, Roll) and rolling is Purpose.BUILD and step.seat is not None:
            score[step.seat, BUILDING] += sum(move.pips) - game.rules.build.dice.mean
    for train in trains:
        score[list(train.team), RACES] += train.prize / len(train.team)
    score[:, SHARE] = np.divide(state.cash, sum(state.cash) or 1)
    score[:, 1:] -= score[:, 1:].mean(axis=0)
    return score


def without_luck(scores: NDArray[np.float64]) -> NDArray[np.float64]:
    """The shares of many seats, less what their luck explains."""
    luck, shares = scores[:, 1:], scores[:, SHARE]
    return np.asarray(shares - luck @ np.linalg.lstsq(luck, shares - shares.mean())[0])


def _incomes(game: Game) -> NDArray[np.float64]:
    """By seat, start and destination: how much better than the seat's average that run is."""
    search, pairs = search_in(game), []
    for seat in range(len(game.players)):
        table = burden_table(search, 1 << seat, PLANNER.fare_burden, PLANNER.running.crooked)
        table.update()
        pairs.append(table.pairs)
    shares = np.exp((np.min(pairs, axis=0) - np.array(pairs, float)) / _SOFTNESS)
    shares /= shares.sum(axis=0)
    demand = estimates_of(search.tables).demand
    return np.asarray(shares - (shares * demand).sum(axis=(1, 2), keepdims=True) / demand.sum())


def _mean_prizes(game: Game) -> NDArray[np.float64]:
    assert game.state.draw
    entries, odds = game.state.entries, search_in(game).tables.odds
    listed = game.rules.runs.prizes_for(len(entries), game.state.draw.extra)
    prizes = np.zeros(len(game.players))
    for entry in entries:
        prize = odds.of(
            entry.length, [it.length for it in entries if it is not entry], listed
        ).prize
        prizes[list(entry.team)] = prize / len(entry.team)
    return prizes
