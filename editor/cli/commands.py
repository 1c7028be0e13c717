"""From the words on the command line to the command that they ask for."""

import os
from argparse import Namespace
from itertools import chain

from dampfross.editor.base.language import users_language
from dampfross.editor.cli import (
    balance,
    convert,
    export,
    info,
    lab,
    play,
    region,
    replay,
    trace,
    validate,
)
from dampfross.editor.cli.arguments import Parser, UsageError
from dampfross.editor.cli.opening import open_editor
from dampfross.editor.cli.terminal import (
    Status,
    allow_any_character,
    complain,
    problem_data,
    problem_line,
    say_json,
)
from dampfross.engine.checks import ProblemError, errors
from dampfross.engine.checks.problem import error
from dampfross.engine.checks.wording import nearest
from dampfross.engine.files.inputs import OverwriteError, protecting_inputs
from dampfross.engine.files.shipped import shipped_files
from dampfross.engine.messages import SOURCE_LANGUAGE, DampfrossError, speaking, tr, trc

COMMANDS = {
    "validate": validate,
    "info": info,
    "replay": replay,
    "play": play,
    "lab": lab,
    "balance": balance,
    "region": region,
    "trace": trace,
    "export": export,
    "convert": convert,
}
"""Each module has `USAGE`, `EXAMPLES`, `summary()`, `add_arguments(parser)` and `run(options)`."""
_PLAIN_WORDS = {"help": "--help", "hilfe": "--help", "version": "--version"}


def run(words: list[str]) -> int:
    allow_any_character()
    # Programs read the JSON, so it is the same everywhere.
    with speaking(SOURCE_LANGUAGE if "--json" in words else users_language()):
        return _run(words)


def _run(words: list[str]) -> int:
    if words and words[0].lower() in _PLAIN_WORDS and not _is_file(words[0]):
        words = [*words[1:], _PLAIN_WORDS[words[0].lower()]]
    options = Namespace(json=False)
    try:
        if not words or not (words[0] in COMMANDS or words[0].startswith("-")):
            _refuse_mistyped(words)
            return open_editor(words)
        return _run_command(make_parser().parse_args(words, options))
    except SystemExit as end:
        return int(end.code or 0)
    except DampfrossError as fault:
        _report(fault, as_json=options.json)
        return Status.BAD_INPUT


def _run_command(options: Namespace) -> int:
    parser: Parser = options.parser
    try:
        with protecting_inputs() as inputs:
            status: int = COMMANDS[options.command].run(options)
    except (UsageError, OverwriteError) as fault:
        parser.error(str(fault))
    if options.command != "validate":  # It lists them with the other problems.
        for warning in chain(*inputs.values()):
            complain(problem_line(warning))
    return status


def make_parser() -> Parser:
    from importlib.metadata import version  # The editor starts sooner without it.

    indent = " " * len(trc("argparse", "usage: "))
    parser = Parser(
        ["germany", *(f"{name} {it.EXAMPLES[0]}" for name, it in COMMANDS.items())],
        prog="dampfross",
        usage=f"%(prog)s [MAP|GAME ...]\n{indent}%(prog)s COMMAND ...",
        description=tr(
            "Design, check and test-play boards for Dampfross.\n"
            "Without a command, the editor opens."
        ),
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
            usage=f"%(prog)s {module.USAGE} [OPTION ...]",
            examples=[f"{name} {it}" for it in module.EXAMPLES],
        )
        module.add_arguments(command)
        command.add_argument("--json", action="store_true", help=tr("print one JSON object"))
        command.set_defaults(parser=command)
    return parser


def _is_file(word: str) -> bool:
    return os.path.exists(word) or word.lower() in shipped_files()  # noqa: PTH110 (it never raises)


def _refuse_mistyped(words: list[str]) -> None:
    """Words for the editor, unless they look like a command."""
    if words and (word := words[0]).isalpha() and not _is_file(word):
        if likely := nearest(word, COMMANDS):
            make_parser().error(
                tr(
                    "There is no command “{word}”. Did you mean “{likely}”?",
                    word=word,
                    likely=likely,
                )
            )
        if words[1:] and not nearest(word, shipped_files()):
            make_parser().error(
                tr(
                    "There is no command or file “{word}”. The commands are {commands}.",
                    word=word,
                    commands=list(COMMANDS),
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
