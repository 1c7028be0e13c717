"""The options that `play` and `lab` share: the map, the rules and who plays."""

import random
import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout
from itertools import cycle, islice

from dampfross.editor.cli.arguments import UsageError, whole_number, whole_number_in
from dampfross.editor.cli.terminal import complain
from dampfross.engine.checks.rules import check_rules
from dampfross.engine.checks.starts import not_meant_for
from dampfross.engine.game import Board
from dampfross.engine.map import Map
from dampfross.engine.map.kinds.starts import usual_players
from dampfross.engine.messages import DampfrossError, tr
from dampfross.engine.rules import PLAYER_COUNTS


def add_arguments(parser: ArgumentParser, usual_bot: str = "greedy") -> None:
    add = parser.add_argument
    add("map", metavar="MAP", help=tr("a path or a shipped name"))
    add(
        "--players",
        type=whole_number_in(PLAYER_COUNTS),
        choices=PLAYER_COUNTS,
        metavar="N",
        help=tr("2 to 6; by default as many as there are bots listed, or else what the map suits"),
    )
    add(
        "--bots",
        default=usual_bot,
        metavar="A,B,...",
        help=tr(
            "club, master, planner, greedy, random or file.py:Class; a short list is repeated. "
            "By default {bot}",
            bot=usual_bot,
        ),
    )
    add("--rules", help=tr("a rules file or a preset's name"))
    add(
        "--seed",
        type=whole_number,
        default=random.randrange(1_000_000),
        metavar="S",
        help=tr("a number; the same one gives the same result"),
    )


def seated_bots(options: Namespace, map: Map) -> list[str]:
    """One name for each seat."""
    from dampfross.engine.bots import make_bot

    names = [it.strip() if ":" in it else it.strip().lower() for it in options.bots.split(",")]
    seats = options.players or (len(names) if len(names) > 1 else usual_players(map))
    if len(names) > min(seats, max(PLAYER_COUNTS)):
        raise UsageError(tr("There are more bots than seats."))
    try:
        with redirect_stdout(sys.stderr):  # Someone's own bot may print as it is loaded.
            for name in names:
                make_bot(name, 0, 0)
    except DampfrossError as fault:
        raise UsageError(str(fault)) from fault
    if warning := not_meant_for(map, seats):
        complain(tr("Warning: {message}", message=warning))
    return list(islice(cycle(names), seats))


def warn_of_idle_rules(*boards: Board) -> None:
    found = (it.message for board in boards for it in check_rules(board.rules, board.map))
    for message in dict.fromkeys(found):
        complain(tr("Warning: {message}", message=message))
