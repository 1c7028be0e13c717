"""`dampfross lab`"""

import random
import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

from dampfross.editor.cli import play
from dampfross.engine.files import load_board, load_rules
from dampfross.engine.messages import DampfrossError, Message, tr

if TYPE_CHECKING:
    from dampfross.engine.lab import Experiment, Variant

EXAMPLES = (
    "germany --games 1000 --report germany.html",
    "my-map.yaml --bots planner,greedy,greedy,greedy --seed 7 --csv games.csv",
    "my-map.yaml --vs quick",
    "before.yaml --vs-map after.yaml",
    "my-map.yaml --sweep end.target=150,200,250 --json",
)


def summary() -> str:
    return tr("let bots play many games, and say what they show")


def add_arguments(parser: ArgumentParser) -> None:
    play.add_arguments(parser)
    add = parser.add_argument
    add("--games", type=int, default=1000, metavar="N", help=tr("how many; by default 1000"))
    add("--jobs", type=int, metavar="N", help=tr("how many processes; by default one a core"))
    add("--free-starts", action="store_true", help=tr("let the bots choose their start cities"))
    comparing = parser.add_argument_group(tr("comparing, on the same seeds"))
    add = comparing.add_mutually_exclusive_group().add_argument
    add("--vs", metavar="RULES", help=tr("with other rules"))
    add("--vs-map", metavar="MAP", help=tr("with another map, such as this one after an edit"))
    add("--sweep", metavar="KEY=A,B,...", help=tr("several values of one rule"))
    add = parser.add_argument_group(tr("files"), tr("-o saves a typical game.")).add_argument
    add("--report", metavar="FILE.html", help=tr("write a page with charts and heat maps"))
    add("--csv", metavar="FILE.csv", help=tr("write one row a game"))
    add("--keep", metavar="FOLDER", help=tr("save a game for each finding there"))


def run(options: Namespace) -> int:
    from dampfross.editor.lab.terminal import run_and_tell

    if options.jobs is not None and options.jobs < 1:
        options.usage_error(tr("--jobs must be at least 1."))
    experiment = _experiment(options)
    _check_outputs(options)
    return run_and_tell(experiment, options)


def _experiment(options: Namespace) -> "Experiment":
    from dampfross.engine.lab import Experiment

    with redirect_stdout(sys.stderr):  # Someone's own bot may print as it is loaded.
        bots = play.seated_bots(options)
    variants = _variants(options)
    seed = random.randrange(1_000_000) if options.seed is None else options.seed
    try:
        return Experiment(variants, bots, options.games, seed, not options.free_starts)
    except DampfrossError as fault:
        options.usage_error(str(fault))
        raise


def _variants(options: Namespace) -> list["Variant"]:
    from dampfross.engine.lab import sweep
    from dampfross.engine.lab.experiment import variants_named

    house = load_rules(options.rules) if options.rules else None
    board = load_board(options.map, house)
    if options.vs:
        boards = [board, load_board(options.map, load_rules(options.vs))]
        return variants_named([it.rules.name for it in boards], boards)
    if options.vs_map:
        names = [Path(it).stem for it in (options.map, options.vs_map)]
        return variants_named(names, [board, load_board(options.vs_map, house)])
    if options.sweep is None:
        return variants_named([board.map.name], [board])
    key, _, values = options.sweep.partition("=")
    try:
        return sweep(board.map, house, key, values)
    except DampfrossError as fault:
        if fault.message.code == "bad-sweep":
            options.usage_error(str(fault))
        raise


def _check_outputs(options: Namespace) -> None:
    """Before the games, so that nobody waits for results that cannot be saved."""
    own_bots = [it.rpartition(":")[0].strip() for it in options.bots.split(",")]
    taken = [options.map, options.rules, options.vs, options.vs_map, *own_bots]
    for output in filter(None, (options.report, options.csv, options.output)):
        for other in filter(None, taken):
            if output == other or play.same_file(other, output):
                options.usage_error(tr("The results would overwrite {file}.", file=other))
        taken.append(output)
        try:
            fits = Path(output).parent.is_dir() and not Path(output).is_dir()
        except OSError:
            fits = False
        if not fits:
            raise DampfrossError(
                Message(
                    "unwritable",
                    "{file} cannot be saved: its folder is missing, or it is a folder itself.",
                    file=output,
                )
            )
