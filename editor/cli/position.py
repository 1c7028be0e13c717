"""How a game stands, for people and for programs."""

from typing import Any

from dampfross.editor.cli.terminal import say, say_table
from dampfross.engine.game import Game, describe
from dampfross.engine.messages import trn


def position_data(game: Game) -> dict[str, Any]:
    return {
        "phase": game.phase.value,
        "cash": game.cash,
        "to_move": game.to_move,
        "points": game.points,
        "winners": game.winners,
        "ending": game.outcome.why.value if game.outcome else None,
        "moves": len(game.moves),
    }


def say_position(game: Game) -> None:
    say(
        trn(
            "Accounts on {map} after {n} move:",
            "Accounts on {map} after {n} moves:",
            len(game.moves),
            map=game.board.map.name,
        )
    )
    say_table(game.cash.items())
    say(game.step.prompt() if game.step else describe(game.events[-1]))
