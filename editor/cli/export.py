"""`dampfross export`"""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING, Any

from dampfross.editor.base.language import users_language
from dampfross.editor.cli.arguments import UsageError, number_between, whole_number
from dampfross.editor.cli.qt import start_qt_without_screen
from dampfross.editor.cli.terminal import Status, complain, say, say_json
from dampfross.editor.features.printing.options import (
    HEX_SIZES,
    MARGINS,
    PAPERS,
    POSTER,
    RESOLUTIONS,
    Format,
    HexNames,
    Ink,
    Options,
    Tables,
)
from dampfross.editor.features.printing.subject import Subject
from dampfross.engine.checks import ProblemError
from dampfross.engine.files import load, load_rules, replay
from dampfross.engine.game import GameRecord
from dampfross.engine.map import Map
from dampfross.engine.messages import DampfrossError, Message, speaking, tr

if TYPE_CHECKING:
    from dampfross.editor.features.printing.printout import Printout

USAGE = "MAP|GAME -o FILE"
EXAMPLES = (
    "sundland -o sundland.pdf",
    "island.yaml -o island.pdf --paper a3 --hex-mm 18 --style bw --rules quick",
    "island.yaml -o island.pdf --paper poster",
    "island.yaml -o island.html --lab island-results.yaml",
    "game.yaml -o round-3.png --move 40 --hex-names hexes --dpi 100",
)

_USUAL = Options()


def summary() -> str:
    return tr("write a map or a game as PDF, SVG, PNG or a web page")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="MAP|GAME", help=tr("a path, or a shipped map's or scenario's name"))
    add(
        "-o",
        "--output",
        required=True,
        metavar="FILE",
        help=tr("ending in .pdf, .svg, .png or .html"),
    )
    choices: list[tuple[str, list[str], str, str]] = [
        ("--paper", [*PAPERS, POSTER], _USUAL.paper, tr("the paper of a PDF")),
        ("--style", list(Ink), _USUAL.ink, tr("pale colours, or black and white")),
        ("--hex-names", list(HexNames), _USUAL.hex_names, tr("where hexes are named")),
        ("--tables", list(Tables), _USUAL.tables, tr("where the legend and the tables stand")),
    ]
    for option, allowed, usual, what in choices:
        words = tr("{what}; by default {usual}", what=what, usual=usual)
        add(option, type=_choice, choices=list(map(str, allowed)), default=usual, help=words)
    lengths = [
        ("--hex-mm", HEX_SIZES, _USUAL.hex_mm, tr("a hex's size across the flats")),
        ("--margin-mm", MARGINS, _USUAL.margin_mm, tr("the paper's blank edge")),
    ]
    for option, limits, length, what in lengths:
        words = tr("{what}; by default {usual}", what=what, usual=length)
        add(option, type=number_between(*limits), default=length, metavar="MM", help=words)
    add(
        "--dpi",
        type=number_between(*RESOLUTIONS),
        metavar="N",
        help=tr("a PNG's resolution; by default 150, and less for a very large board"),
    )
    add("--rules", metavar="RULES", help=tr("print a map's tables for these rules"))
    add(
        "--whole",
        action="store_true",
        help=tr("keep the sea and foreign land that play does not need"),
    )
    add("--lab", metavar="RESULTS", help=tr("saved results of the lab, for a web page's verdict"))
    add("--move", type=whole_number, metavar="N", help=tr("show a game after so many moves"))


def run(options: Namespace) -> Status:
    format = Format.of(options.output)
    if options.dpi and format is not Format.PNG:
        raise UsageError(tr("--dpi is for a PNG. A PDF and an SVG are sharp at any size."))
    subject = _subject(options)
    if options.lab:
        subject = subject._replace(verdict=_verdict(options.lab, subject.map, format))
    chosen = Options(
        format,
        options.paper,
        options.hex_mm,
        options.margin_mm,
        Ink(options.style),
        HexNames(options.hex_names),
        Tables(options.tables),
        round(options.dpi) if options.dpi else None,
        not options.whole,
    )

    start_qt_without_screen()
    from dampfross.editor.features.printing.output import export
    from dampfross.editor.features.printing.printout import Printout
    from dampfross.editor.features.printing.wording import paper_saving, summary_of, warnings_about

    with speaking(users_language()):  # Also with --json, whose own words are English.
        printout = Printout(subject, chosen)
        export(printout, options.output)
    for warning in warnings_about(subject):
        complain(tr("Warning: {message}", message=warning))
    if options.json:
        say_json({"file": options.output} | _facts(printout))
    else:
        say(tr("{name} is saved in {file}.", name=subject.title, file=options.output))
        say(f"{summary_of(printout)} {paper_saving(printout)}".strip())
    return Status.FINE


def _subject(options: Namespace) -> Subject:
    loaded = load(options.source)
    if isinstance(loaded, Map):
        if options.move is not None:
            raise UsageError(tr("--move is for a game, and this is a map."))
        return Subject.of_map(loaded, load_rules(options.rules) if options.rules else None)
    if not isinstance(loaded, GameRecord):
        raise DampfrossError(
            Message(
                "wrong-kind",
                "{file} holds rules. Export a map, and give the rules with --rules.",
                file=options.source,
            )
        )
    if options.rules:
        raise UsageError(tr("--rules is for a map. A game has its own."))
    if options.move is not None and not 0 <= options.move <= len(loaded.moves):
        raise DampfrossError(
            Message(
                "no-such-move",
                "There is no move {move} in this game. Choose one from 0 to {last}.",
                move=options.move,
                last=len(loaded.moves),
            )
        )
    game, stop = replay(options.source)
    if stop and (options.move is None or options.move > len(game.moves)):
        raise ProblemError([stop])
    subject = Subject.of_game(game, loaded.name, loaded.notes)
    return subject if options.move is None else subject.at_move(options.move)


def _verdict(file: str, map: Map, format: Format) -> tuple[str, ...]:
    from dampfross.engine.lab import load_results
    from dampfross.engine.lab.overview import verdict_on

    if format is not Format.HTML:
        raise UsageError(tr("--lab is for a web page."))
    with speaking(users_language()):
        verdict = verdict_on(map, load_results(file))
    if not verdict:
        raise UsageError(tr("The lab played another map, or this one before it was changed."))
    return verdict


def _choice(text: str) -> str:
    return text.lower().replace("color", "colour")


def _facts(printout: "Printout") -> dict[str, Any]:
    from dampfross.editor.features.printing.output import png_size

    options, tiling = printout.options, printout.tiling
    facts: dict[str, Any] = {
        "format": options.format,
        "hex_mm": options.hex_mm,
        "board_mm": [round(it, 1) for it in printout.spread.size],
        "pages": len(printout.pages),
    }
    if tiling:
        facts |= {"paper": options.paper, "sheets": [it.name for it in tiling.tiles]}
    if options.format is Format.PNG:
        dpi, pixels = png_size(printout)
        facts |= {"dpi": dpi, "pixels": [pixels.width(), pixels.height()]}
    return facts
