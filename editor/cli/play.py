"""`dampfross play`"""

import random
from argparse import ArgumentParser, Namespace
from itertools import cycle, islice
from pathlib import Path

from dampfross.editor.cli.replay import position_data, say_position
from dampfross.editor.cli.terminal import Status, say, say_json
from dampfross.engine.files import load_board, load_rules, save_game
from dampfross.engine.messages import DampfrossError, Message, tr
from dampfross.engine.rules import PLAYER_COUNTS

EXAMPLES = (
    "germany --players 3 --seed 7 -o game.yaml",
    "my-map.yaml --rules quick --bots greedy,greedy --json",
)

_USUAL_PLAYERS = 4


def summary() -> str:
    return tr("let bots play one game")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("map", metavar="MAP", help=tr("a path or a shipped name"))
    parser.add_argument(
        "--players",
        type=int,
        choices=PLAYER_COUNTS,
        metavar="N",
        help=tr("2 to 6; by default as many as there are bots listed, or else 4"),
    )
    parser.add_argument(
        "--bots",
        default="greedy",
        metavar="A,B,...",
        help=tr("random, greedy, planner or file.py:Class; a short list is repeated"),
    )
    parser.add_argument("--rules", help=tr("a rules file or a preset's name"))
    parser.add_argument(
        "--seed", type=int, metavar="S", help=tr("a number; the same one gives the same game")
    )
    parser.add_argument("-o", "--output", metavar="GAME", help=tr("save the game in this file"))


def run(options: Namespace) -> Status:
    from dampfross.engine.bots import UnfinishedError, play_game

    bots = seated_bots(options)
    board = load_board(options.map, load_rules(options.rules) if options.rules else None)
    for source in (options.map, options.rules):
        if options.output and source and same_file(source, options.output):
            options.usage_error(tr("The game would overwrite {file}.", file=source))
    seed = random.randrange(1_000_000) if options.seed is None else options.seed
    try:
        game = play_game(board, bots, seed)
    except UnfinishedError as unfinished:
        kept = options.output or f"unfinished-game-{seed}.yaml"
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
        say_json(position_data(game) | {"seed": seed})
    else:
        say_position(game)
        say(tr("For the same game again, use --seed {seed}.", seed=seed))
    return Status.FINE


def same_file(one: str, other: str) -> bool:
    try:
        return Path(one).samefile(other)
    except OSError:
        return False


def seated_bots(options: Namespace) -> list[str]:
    """One name for each seat."""
    from dampfross.engine.bots import make_bot

    names = [
        name.strip() if ":" in name else name.strip().lower() for name in options.bots.split(",")
    ]
    seats = options.players or (len(names) if len(names) > 1 else _USUAL_PLAYERS)
    if len(names) > min(seats, max(PLAYER_COUNTS)):
        options.usage_error(tr("There are more bots than seats."))
    try:
        for name in names:
            make_bot(name, 0, 0)
    except DampfrossError as fault:
        options.usage_error(str(fault))
    return list(islice(cycle(names), seats))
