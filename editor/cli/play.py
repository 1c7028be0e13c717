"""`dampfross play`"""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout

from dampfross.editor.cli import seating
from dampfross.editor.cli.arguments import refuse_foreign_ending
from dampfross.editor.cli.replay import position_data, say_position
from dampfross.editor.cli.terminal import Status, say, say_json
from dampfross.engine.files import load_board, load_rules, save_game
from dampfross.engine.files.inputs import refuse_overwriting
from dampfross.engine.messages import DampfrossError, Message, tr

USAGE = "MAP"
EXAMPLES = (
    "germany --players 3 --seed 7 -o game.yaml",
    "my-map.yaml --rules quick --bots greedy,greedy --json",
)


def summary() -> str:
    return tr("let bots play one game")


def add_arguments(parser: ArgumentParser) -> None:
    seating.add_arguments(parser)
    parser.add_argument("-o", "--output", metavar="GAME", help=tr("save the game in this file"))


def run(options: Namespace) -> Status:
    from dampfross.engine.bots import UnfinishedError, play_game

    board = load_board(options.map, load_rules(options.rules) if options.rules else None)
    seating.warn_of_idle_rules(board)
    bots = seating.seated_bots(options, board.map)
    if options.output:  # Before the game, so that nobody waits for a refusal.
        refuse_overwriting(options.output)
    refuse_foreign_ending(options.output)
    try:
        with redirect_stdout(sys.stderr):  # Someone's own bot may print.
            game = play_game(board, bots, options.seed)
    except UnfinishedError as unfinished:
        kept = options.output or f"unfinished-game-{options.seed}.yaml"
        save_game(unfinished.game, kept)
        raise DampfrossError(
            Message(
                unfinished.message.code,
                "{why} The game so far is in {file}.",
                why=unfinished.message,
                file=kept,
            )
        ) from None
    if options.output:
        save_game(game, options.output)
    if options.json:
        say_json(position_data(game) | {"seed": options.seed})
        return Status.FINE
    say_position(game)
    if options.output:
        say(tr("The game is in {file}.", file=options.output))
    say(tr("For the same game again, use --seed {seed}.", seed=options.seed))
    return Status.FINE
