"""Objects that programs reach through public ones, though their classes are not public.

Each has the path by which public.txt knows it. `()` is the result of a call, and `[]` an item.
"""

from functools import cache
from random import Random

from dampfross.engine.bots import make_bot
from dampfross.engine.bots.table import next_move
from dampfross.engine.files import load_board
from dampfross.engine.game import Build, BuildTurn, Game, Run
from dampfross.engine.lab import Kind, Measure
from tests.lab.support import experiment_on, played


@cache
def reached():
    """From a real game, which goes on until each has come up, and from a real batch."""
    game, dice, found = Game(load_board("sundland"), ["Red", "Blue"]), Random(1), {}
    bots = {seat: make_bot("greedy", seat, 1) for seat in (0, 1)}
    while len(found) < 5:
        turn, move = game.step, next_move(game, bots, dice)
        if isinstance(move, Build):
            found["game.BuildTurn.quote()"] = quote = turn.quote(move.path)
            found["game.BuildTurn.affordable()"] = turn.affordable(quote)
        if isinstance(turn, BuildTurn) and turn.ferries_for_sale():
            found["game.BuildTurn.ferries_for_sale()[]"] = turn.ferries_for_sale()[0]
        if isinstance(move, Run):
            found["game.EntryTurn.entry_for()"] = turn.entry_for(move)
            found["game.Game.state.draw"] = game.state.draw
        game.play(move)
    tally = played(experiment_on(games=1)).tallies[0]
    return found | {
        "game.BuildTurn.open_crossings()[]": load_board("scotland").crossing_legs[0],
        "game.Game.state": game.state,
        "game.Game.state.track": game.state.track,
        "lab.Results.tallies[][]": tally[Measure(Kind.RUNS)],
    }
