"""The lab in a terminal. Only a report loads Qt."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout, suppress
from functools import partial
from pathlib import Path

from dampfross.editor.base.language import users_language
from dampfross.editor.cli.lab_data import results_data
from dampfross.editor.cli.qt import load_qt, start_qt_without_screen
from dampfross.editor.cli.terminal import (
    INTERRUPTED,
    Status,
    complain,
    problem_data,
    progress_display,
    say,
    say_json,
    say_table,
)
from dampfross.engine.checks.problem import error
from dampfross.engine.files.disk import write_text
from dampfross.engine.game import Board
from dampfross.engine.lab import (
    Batch,
    Experiment,
    Finding,
    Kind,
    Measure,
    Results,
    findings,
    save_results,
)
from dampfross.engine.lab.advice import advice_on
from dampfross.engine.lab.analysis import Topic
from dampfross.engine.lab.overview import overview
from dampfross.engine.lab.results import GameRef, game_files, wanted_games
from dampfross.engine.lab.sections import chapters
from dampfross.engine.lab.wording import circumstances, how_to_read
from dampfross.engine.messages import DampfrossError, Message, number, speaking, tr
from dampfross.engine.rules.merging import own_rules_title
from dampfross.engine.rules.sentences import house_rules


def play(experiment: Experiment, options: Namespace) -> Results:
    if options.report:
        load_qt()  # If that fails, nobody has waited for the games.
    with progress_display() as show:

        def watch(batch: Batch) -> None:
            now = batch.progress
            show(str(now), now.played / now.wanted if now.played else None)

        return Batch(experiment, jobs=options.jobs).run(watch)


def tell(results: Results, options: Namespace) -> int:
    """Print the results and write the files. Returns the exit status."""
    if options.report:
        load_qt()
    found = findings(results)
    # A stalled game is a result. A bot that fails is faulty input.
    troubles = [it.message for it in found if _is_new_trouble(it, results)]
    faults = [it for it in troubles if not it.code.startswith("stalled")]
    with redirect_stdout(sys.stderr):  # Someone's own bot may print as its game is played again.
        files, unsaved = _save_files(results, found, options)
    if options.json:
        problems = [problem_data(error(it)) for it in faults + unsaved]
        say_json(results_data(results, found, files) | {"problems": problems})
    else:
        _say_figures(results)
        _say_findings(results, overview(results), files)
    if warning := results.table.warning:
        complain(warning)
    for message in [*faults, *unsaved] if options.json else unsaved:
        complain(message)
    if not (results.complete or results.given_up or results.from_file):
        return INTERRUPTED
    return Status.BAD_INPUT if faults or unsaved else Status.FINE


def _is_new_trouble(finding: Finding, results: Results) -> bool:
    """What went wrong in saved results was reported when they were played."""
    is_earlier = results is not results.own and not finding.variant
    is_earlier = is_earlier and finding.message is not results.given_up
    return finding.topic is Topic.TROUBLE and not (results.from_file or is_earlier)


def _save_files(
    results: Results, found: Sequence[Finding], options: Namespace
) -> tuple[dict[GameRef, str], list[Message]]:
    """Returns where games were saved, and what could not be. One failure stops nothing else."""
    to_keep = [it for it in found if options.keep or _is_new_trouble(it, results)]
    paths = {it.game: _path_for(it.game, results, options.keep) for it in to_keep if it.game}
    games = [*paths, *(it.game for it in found if it.game and options.report)]
    first = len(results.tallies) - len(results.own.tallies)
    number = results.tallies[first].typical(Measure(Kind.RUNS))
    if options.output and number:
        games.append(GameRef(number, first))
    texts = game_files(results.experiment, wanted_games(results, games))
    saved, unsaved = {}, []

    def attempt(save: Callable[[], object]) -> bool:
        try:
            save()
        except DampfrossError as fault:
            unsaved.append(fault.message)
            return False
        return True

    if options.keep:
        with suppress(OSError, ValueError):  # Saving then says what is wrong.
            Path(options.keep).mkdir(parents=True, exist_ok=True)
    for game, path in paths.items():
        if attempt(partial(write_text, path, texts[game])):
            saved[game] = path
    if options.output and number:
        attempt(partial(write_text, options.output, texts[GameRef(number, first)]))
    if options.save:
        attempt(partial(save_results, results, options.save))
    if options.csv:
        with speaking(users_language()):  # Also with --json, like the report.
            attempt(partial(results.table.save, options.csv))
    if options.report:
        attempt(partial(_write_report, results, texts, options.report))
    return saved, unsaved


def _path_for(game: GameRef, results: Results, folder: str | None) -> str:
    return os.fspath(Path(folder or "", results.file_name(game)))


def _write_report(results: Results, games: dict[GameRef, str], path: str) -> None:
    from dampfross.editor.features.lab.report import report_html

    start_qt_without_screen()
    with speaking(users_language()):  # Also with --json, whose own words are English.
        write_text(path, report_html(results, games))


def _heading(board: Board) -> str:
    if board.map.rules_name and own_rules_title(board.map, board.rules):
        return tr(
            "{map} under its own rules, “{rules}”", map=board.map.name, rules=board.rules.name
        )
    return tr("{map} under the rules “{rules}”", map=board.map.name, rules=board.rules.name)


def _say_figures(results: Results) -> None:
    boards = [it.board for it in results.tallies]
    for heading, board in {_heading(it): it for it in boards}.items():
        say(heading)
        for sentence in house_rules(board.rules):
            say(f"  {sentence}")
    say(circumstances(results))
    finished = sum(it.finished for it in results.own.tallies)
    say(tr("{n} finished in {seconds} s.", n=finished, seconds=number(results.seconds)))
    say(how_to_read(results))
    for section in (it for chapter in chapters(results) for it in chapter.sections):
        say(f"\n{section.title}. {section.note}".rstrip())
        say_table(
            (
                "" if index else line.label,
                *([results.tallies[cell.variant].name] if results.pairings else []),
                cell.text,
                cell.verdict,
            )
            for line in section.lines
            for index, cell in enumerate(line.cells)
        )


def _say_findings(results: Results, found: Sequence[Finding], files: dict[GameRef, str]) -> None:
    say("\n" + tr("Findings"))
    for finding, advice in zip(found, advice_on(found, results), strict=True):
        say(f"- {finding.words(results)}")
        if advice:
            say(f"  {advice}")
        where = [tr("Place: {hex}.", hex=finding.hexes[0])] if finding.hexes else []
        if finding.game in files:
            where.append(tr("The game is in {file}.", file=files[finding.game]))
        elif finding.game:
            where.append(tr("A typical game: number {n}.", n=finding.game.number))
        if where:
            say("  " + " ".join(where))
    if all(it.game in files for it in found if it.game):
        return
    if results.from_file:
        say(tr("To save these games, add --keep FOLDER."))
    else:
        say(tr("To save these games, add --keep FOLDER --seed {n}.", n=results.experiment.seed))
