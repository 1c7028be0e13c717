"""`dampfross validate`"""

from argparse import ArgumentParser, Namespace

from dampfross.editor.cli.terminal import Status, problem_data, problem_line, say, say_json
from dampfross.engine.checks import Problem, ProblemError, errors
from dampfross.engine.files import load_rules, validate_file
from dampfross.engine.files.reading import holds_results
from dampfross.engine.messages import tr, trn

USAGE = "FILE ..."
EXAMPLES = ("my-map.yaml", "my-map.yaml --rules quick", "house-rules.yaml game.yaml --json")


def summary() -> str:
    return tr("check maps, rules or games")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=tr("a path or a shipped name"))
    parser.add_argument("--rules", help=tr("check that the maps can be played under these rules"))


def run(options: Namespace) -> Status:
    rules = load_rules(options.rules) if options.rules else None
    everything = []
    for file in options.files:
        problems = _check_results(file) if holds_results(file) else validate_file(file, rules)
        everything += problems
        if not options.json:
            for problem in problems:
                say(problem_line(problem))
            say(_verdict(file, len(errors(problems)), len(problems)))
    if options.json:
        say_json({"problems": [problem_data(it) for it in everything]})
    return Status.BAD_INPUT if errors(everything) else Status.FINE


def _check_results(file: str) -> list[Problem]:
    """Only the lab knows whether their figures can be true."""
    from dampfross.engine.lab import load_results

    try:
        load_results(file)
    except ProblemError as fault:
        return list(fault.problems)
    return []


def _verdict(file: str, error_count: int, count: int) -> str:
    if not count:
        return tr("{file} has no problems.", file=file)
    return tr(
        "{file} has {errors} and {warnings}.",
        file=file,
        errors=trn("{n} error", "{n} errors", error_count),
        warnings=trn("{n} warning", "{n} warnings", count - error_count),
    )
