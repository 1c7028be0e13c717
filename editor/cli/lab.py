"""`dampfross lab`"""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from dampfross.editor.cli import seating
from dampfross.editor.cli.arguments import (
    UsageError,
    check_output,
    refuse_foreign_ending,
    whole_number,
)
from dampfross.engine.files import load_board, load_rules
from dampfross.engine.files.reading import holds_results
from dampfross.engine.messages import DampfrossError, tr
from dampfross.engine.rules.gallery import Grievance

if TYPE_CHECKING:
    from dampfross.engine.lab import Experiment, Results, Variant

USAGE = "MAP|RESULTS"
EXAMPLES = (
    "germany --games 1000 --report germany.html",
    "my-map.yaml --bots planner,greedy,greedy,greedy --seed 7 --csv games.csv",
    "my-map.yaml --vs quick",
    "before.yaml --vs-map after.yaml",
    "my-map.yaml --sweep end.target=150,200,250 --json",
    "germany --rules catch-up --sweep payments.Subsidy.amount=3,5,8",
    "germany --gallery runaway",
    "my-map.yaml --save monday.yaml",
    "monday.yaml --report monday.html",
    "my-map.yaml --vs-results monday.yaml",
)
_USUAL_BOT = "club"
_FOR_PLAYING = "players bots rules seed games jobs free_starts vs vs_map sweep gallery csv"
"""The options that make no sense with saved results."""


def summary() -> str:
    return tr("let bots play many games, and say what they show")


def add_arguments(parser: ArgumentParser) -> None:
    seating.add_arguments(parser, _USUAL_BOT)
    # So that `run` can tell which of them were given.
    parser.set_defaults(usual_seed=parser.get_default("seed"), seed=None, bots=None)
    add = parser.add_argument
    add(
        "--games",
        type=whole_number,
        metavar="N",
        help=tr("how many; by default 1000, or 200 with --gallery"),
    )
    add(
        "--jobs",
        type=whole_number,
        metavar="N",
        help=tr("how many processes; by default one a core"),
    )
    add("--free-starts", action="store_true", help=tr("let the bots choose their start cities"))
    comparing = parser.add_argument_group(tr("comparing, on the same seeds"))
    add = comparing.add_mutually_exclusive_group().add_argument
    add("--vs", metavar="RULES", help=tr("with other rules"))
    add("--vs-map", metavar="MAP", help=tr("with another map, such as this one after an edit"))
    add("--sweep", metavar="KEY=A,B,...", help=tr("several values of one rule"))
    grievances = [it.value for it in Grievance]
    add(
        "--gallery",
        choices=grievances,
        metavar="GRIEVANCE",
        help=tr("rank the ready rules for one of: {names}", names=", ".join(grievances)),
    )
    add = parser.add_argument_group(tr("files")).add_argument
    add("--save", metavar="RESULTS", help=tr("save the results, to open them in place of MAP"))
    add("--vs-results", metavar="RESULTS", help=tr("compare with results that were saved earlier"))
    add("--report", metavar="FILE.html", help=tr("write a page with charts and heat maps"))
    add("--csv", metavar="FILE.csv", help=tr("write one row a game"))
    add("--keep", metavar="FOLDER", help=tr("save a game for each finding there"))
    add("-o", "--output", metavar="GAME", help=tr("save a typical game"))


def run(options: Namespace) -> int:
    from dampfross.editor.cli.lab_output import play, tell
    from dampfross.engine.lab import compare_results, load_results
    from dampfross.engine.lab.results import compared_experiment

    if options.jobs is not None and options.jobs < 1:
        raise UsageError(tr("--jobs must be at least 1."))
    earlier = load_results(options.vs_results) if options.vs_results else None
    name = Path(options.vs_results or "").stem
    if holds_results(options.map):
        _refuse_playing(options)
        results = load_results(options.map)
        _check_outputs(options)
    else:
        experiment = _experiment(options, earlier)
        if earlier:
            compared_experiment(earlier, name, experiment)  # Fails before the games, if at all.
        _check_outputs(options)
        results = play(experiment, options)
    return tell(compare_results(earlier, results, name) if earlier else results, options)


def _refuse_playing(options: Namespace) -> None:
    for name in _FOR_PLAYING.split():
        if (value := getattr(options, name)) is not None and value is not False:
            raise UsageError(
                tr(
                    "{option} needs games to be played, but {file} holds saved results. "
                    "Name a map instead.",
                    option="--" + name.replace("_", "-"),
                    file=options.map,
                )
            )


def _experiment(options: Namespace, earlier: "Results | None") -> "Experiment":
    """Unless the options say otherwise, the table is that of the `earlier` results."""
    from dampfross.engine.lab import Experiment
    from dampfross.engine.lab.experiment import GALLERY_GAMES, usable_bots

    deal = not options.free_starts and (not earlier or earlier.experiment.deal_starts)
    if options.bots is None:
        table = usable_bots(earlier.experiment.bots) if earlier else [_USUAL_BOT]
        options.bots = ",".join(table[: options.players])
    variants = _variants(options)
    seating.warn_of_idle_rules(*(it.board for it in variants))
    bots = seating.seated_bots(options, variants[0].board.map)
    grievance = Grievance(options.gallery) if options.gallery else None
    usual = GALLERY_GAMES if grievance else Experiment.games
    games = usual if options.games is None else options.games
    seed = options.usual_seed if options.seed is None else options.seed
    try:
        return Experiment(variants, bots, games, seed, deal, grievance=grievance)
    except DampfrossError as fault:
        raise UsageError(str(fault)) from fault


def _variants(options: Namespace) -> list["Variant"]:
    from dampfross.engine.lab import sweep
    from dampfross.engine.lab.experiment import variants_named
    from dampfross.engine.lab.rule_effects import gallery_variants

    house = load_rules(options.rules) if options.rules else None
    board = load_board(options.map, house)
    if options.gallery:
        return gallery_variants(board.map, house)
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
            raise UsageError(str(fault)) from fault
        raise


def _check_outputs(options: Namespace) -> None:
    """Before the games, so that nobody waits for results that cannot be saved."""
    refuse_foreign_ending(options.output)
    refuse_foreign_ending(options.save, "--save")
    outputs = [it for it in (options.report, options.csv, options.output, options.save) if it]
    paths = [os.path.realpath(it) for it in outputs]
    for output, path in zip(outputs, paths, strict=True):
        check_output(output)
        if paths.count(path) > 1:
            raise UsageError(tr("One result would overwrite {file} with another.", file=output))
