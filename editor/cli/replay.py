"""`dampfross replay`. `play` prints its position in the same way."""

from argparse import ArgumentParser, Namespace
from typing import Any

from dampfross.editor.cli.terminal import (
    Status,
    complain,
    problem_data,
    problem_line,
    say,
    say_json,
    say_table,
)
from dampfross.engine.files import replay
from dampfross.engine.game import Game, describe
from dampfross.engine.messages import tr, trn

USAGE = "GAME"
EXAMPLES = ("game.yaml", "game.yaml --log", "game.yaml --json")


def summary() -> str:
    return tr("play a game file's moves and print the accounts")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=tr("a path or a shipped scenario's name"))
    parser.add_argument("--log", action="store_true", help=tr("tell all that happened"))


def run(options: Namespace) -> Status:
    game, stop = replay(options.game)
    names = None if options.json else game.board.map.names
    log = [str(describe(event, names)) for event in game.events] if options.log else []
    number = len(game.moves) + 1
    if options.json:
        data = position_data(game) | ({"log": log} if options.log else {})
        if stop:
            data["error"] = {"move": number, "reason": str(stop.message), "code": stop.code}
            data["problems"] = [problem_data(stop)]
        say_json(data)
    else:
        for line in log:
            say(line)
        say_position(game)
        if stop:
            complain(problem_line(stop))
            complain(tr("The replay stopped before move {n}.", n=number))
    return Status.BAD_INPUT if stop else Status.FINE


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
