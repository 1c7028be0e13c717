"""`dampfross trace`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING, Any

from dampfross.editor.cli.arguments import check_output, refuse_foreign_ending
from dampfross.editor.cli.info import map_facts
from dampfross.editor.cli.terminal import Status, complain, say, say_json, say_table
from dampfross.engine.files import save_map
from dampfross.engine.files.inputs import note_input
from dampfross.engine.files.pictures import chosen_path
from dampfross.engine.map import Map
from dampfross.engine.map.features import Topic
from dampfross.engine.messages import tr

if TYPE_CHECKING:
    from dampfross.engine.tracing.review import Question

USAGE = "PICTURE -o MAP"
EXAMPLES = ("board.jpg -o board.yaml",)


def summary() -> str:
    return tr("read a printed board from a photo or scan")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("picture", metavar="PICTURE", help=tr("JPEG, PNG, TIFF, WebP, BMP or GIF"))
    parser.add_argument(
        "-o", "--output", metavar="MAP", required=True, help=tr("where the map goes")
    )


def run(options: Namespace) -> Status:
    from dampfross.engine.tracing.ocr import can_read_text, without_text
    from dampfross.engine.tracing.reader import trace_picture
    from dampfross.engine.tracing.review import questions

    refuse_foreign_ending(options.output)
    note_input(Path(options.picture))
    check_output(options.output)
    map = trace_picture(chosen_path(Path(options.picture)))
    save_map(map, options.output)
    if not can_read_text():
        complain(without_text())
    if options.json:
        facts = {"file": options.output, "text_read": can_read_text()}
        say_json(facts | map_facts(map) | {"doubts": [_data(it) for it in questions(map)]})
    else:
        _describe(map, options.output, questions(map))
    return Status.FINE


def _data(question: "Question") -> dict[str, Any]:
    return {
        "about": [it.value for it in question.topics],
        "at": [str(at) for at in question.at],
        "read_as": question.reading,
    }


def _describe(map: Map, file: str, doubts: list["Question"]) -> None:
    from dampfross.engine.tracing.readings import what_was_read

    def place(question: "Question") -> str:
        return "-".join(map.names.of(at) for at in question.at)

    say(tr("{name} is saved in {file}.", name=map.name, file=file))
    say(what_was_read(map))
    hexes: dict[str, list[str]] = {}
    rows = []
    for it in doubts:
        if Topic.TERRAIN in it.topics:
            hexes.setdefault(it.reading, []).append(place(it))
        else:
            rows.append((place(it), it.reading, it.words))
    if rows:
        say()
        say_table([(tr("Place"), tr("Read as"), tr("Doubt")), *rows])
    for terrain, places in hexes.items():
        say("\n" + tr("Doubtful hexes, read as {terrain}:", terrain=terrain))
        say(fill(" ".join(places), 78, initial_indent="  ", subsequent_indent="  "))
    if doubts:
        say("\n" + tr("To review these beside the picture, open the map in the editor."))
