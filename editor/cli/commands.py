"""From the words on the command line to the command that they ask for."""

import argparse
import os
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter

from dampfross.editor.cli import convert, export, info, lab, play, region, replay, validate
from dampfross.editor.cli.opening import open_editor
from dampfross.editor.cli.terminal import (
    Status,
    allow_any_character,
    complain,
    problem_data,
    problem_line,
    say_json,
)
from dampfross.editor.language import users_language
from dampfross.engine.checks import ProblemError, errors
from dampfross.engine.checks.problem import error
from dampfross.engine.checks.wording import nearest
from dampfross.engine.messages import SOURCE_LANGUAGE, DampfrossError, speaking, tr, trc

COMMANDS = {
    "validate": validate,
    "info": info,
    "replay": replay,
    "play": play,
    "lab": lab,
    "region": region,
    "export": export,
    "convert": convert,
}
"""Each module has `summary()`, `EXAMPLES`, `add_arguments(parser)` and `run(options)`."""


def run(words: list[str]) -> int:
    allow_any_character()
    # Programs read the JSON, so it is the same everywhere.
    with speaking(SOURCE_LANGUAGE if "--json" in words else users_language()):
        return _run(words)


def _run(words: list[str]) -> int:
    options = Namespace(json=False)
    try:
        if not words or not (words[0] in COMMANDS or words[0].startswith("-")):
            _refuse_mistyped(words)
            return open_editor(words)
        make_parser().parse_args(words, options)
        status: int = COMMANDS[options.command].run(options)
    except SystemExit as end:
        return int(end.code or 0)
    except DampfrossError as fault:
        _report(fault, as_json=options.json)
        return Status.BAD_INPUT
    return status


def make_parser() -> ArgumentParser:
    from importlib.metadata import version  # The editor starts sooner without it.

    # argparse asks gettext for its own words, but Python comes with no translation of them.
    vars(argparse)["_"] = lambda words: words and trc("argparse", words)
    examples = ["germany", *(f"{name} {it.EXAMPLES[0]}" for name, it in COMMANDS.items())]
    parser = ArgumentParser(
        prog="dampfross",
        usage="%(prog)s [MAP|GAME ...]\n       %(prog)s COMMAND ...",
        description=tr(
            "Design, check and test-play boards for Dampfross.\n"
            "Without a command, the editor opens."
        ),
        epilog=_examples(examples),
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"%(prog)s {version('dampfross')}",
        help=tr("show the program's version and exit"),
    )
    commands = parser.add_subparsers(
        title=tr("commands"), dest="command", metavar="COMMAND", required=True, prog="dampfross"
    )
    for name, module in COMMANDS.items():
        command = commands.add_parser(
            name,
            help=module.summary(),
            description=module.summary(),
            epilog=_examples([f"{name} {it}" for it in module.EXAMPLES]),
            formatter_class=RawDescriptionHelpFormatter,
            # An abbreviation that works today would stand in the way of a new option.
            allow_abbrev=False,
        )
        module.add_arguments(command)
        command.add_argument("--json", action="store_true", help=tr("print one JSON object"))
        command.set_defaults(usage_error=command.error)
    return parser


def _examples(lines: list[str]) -> str:
    return "\n".join([tr("examples:"), *(f"  dampfross {it}" for it in lines)])


def _refuse_mistyped(words: list[str]) -> None:
    if not words or os.path.exists(words[0]):  # noqa: PTH110 (it never raises)
        likely = None
    else:
        likely = nearest(words[0], COMMANDS) if words[0].isalpha() else None
    if likely:
        make_parser().error(
            tr(
                "There is no command “{word}”. Did you mean “{likely}”?",
                word=words[0],
                likely=likely,
            )
        )
    if option := next((it for it in words if it.startswith("-")), None):
        make_parser().error(tr("“{option}” needs a command before the file.", option=option))


def _report(fault: DampfrossError, *, as_json: bool) -> None:
    problems = errors(fault.problems) if isinstance(fault, ProblemError) else [error(fault.message)]
    if as_json:
        say_json({"problems": [problem_data(it) for it in problems]})
    for problem in problems:
        complain(problem_line(problem))
