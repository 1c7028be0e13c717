"""The options for a list of one's own cities."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import TYPE_CHECKING

from dampfross.editor.cli.arguments import UsageError
from dampfross.editor.cli.terminal import complain
from dampfross.engine.checks.wording import brief
from dampfross.engine.geo.request import ListedCity
from dampfross.engine.geo.spelling import folded
from dampfross.engine.messages import Message, tr

if TYPE_CHECKING:
    from dampfross.engine.geo.city_list import CityTable
    from dampfross.engine.geo.columns import Columns

_ROLES = "name", "latitude", "longitude", "population"
_EXAMPLE = "name=3,latitude=4,longitude=5"
_MOST_SHOWN = 30


def add_list_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--city-list", metavar="CSV", help=tr("your own cities: name, latitude and longitude")
    )
    parser.add_argument(
        "--encoding",
        type=_encoding,
        help=tr("that of the list, such as windows-1250 or mac-roman; by default it is guessed"),
    )
    parser.add_argument(
        "--columns",
        metavar="ROLE=N,...",
        help=tr(
            "which is which, by number or heading, as in {example}; population is optional, and "
            "latitude=2+3+4 joins degrees, minutes and N or S",
            example=_EXAMPLE,
        ),
    )


def own_cities(options: Namespace) -> tuple[tuple[ListedCity, ...], Message | None]:
    from dampfross.engine.geo.city_list import city_list_text, read_city_table

    if not options.city_list:
        if options.columns:
            raise UsageError(tr("--columns goes with --city-list."))
        return (), None
    table = read_city_table(city_list_text(options.city_list, options.encoding), options.city_list)
    if not (options.columns or table.columns):
        _show(table)
    return table.cities(_columns(options.columns, table) if options.columns else None)


def _show(table: "CityTable") -> None:
    from dampfross.engine.geo.columns import cell_in, likely_columns

    complain(tr("The columns of your list:"))
    for column in range(min(table.width, _MOST_SHOWN)):
        rows = filter(None, [table.headings, *table.sample[:3]])
        cells = (brief(" ".join(cell_in(it, column).split())) for it in rows)
        complain(f"  {column + 1}: {' | '.join(cells)}")
    likely = likely_columns(table.headings, table.sample)
    places = (it if isinstance(it, tuple) else () if it is None else (it,) for it in likely)
    words = (
        f"{role}={'+'.join(str(n + 1) for n in it)}"
        for role, it in zip(_ROLES, places, strict=True)
        if it
    )
    complain(tr("Say which is which. Perhaps: --columns {columns}", columns=",".join(words)))


def _columns(text: str, table: "CityTable") -> "Columns":
    from dampfross.engine.geo.columns import Columns

    def column(word: str) -> int:
        headings = [folded(it) for it in table.headings]
        if re.fullmatch("[0-9]{1,6}", word) and 1 <= int(word) <= table.width:
            return int(word) - 1
        if word and folded(word) in headings:
            return headings.index(folded(word))
        raise UsageError(
            tr(
                "The list has no column “{word}”. It has 1 to {count}.",
                word=word,
                count=table.width,
            )
        )

    found = {}
    for part in text.split(","):
        word, _, places = part.partition("=")
        role = next(
            (it for it in _ROLES if len(word.strip()) > 2 and it.startswith(word.strip().lower())),
            "",
        )
        found[role] = tuple(column(it.strip()) for it in places.split("+")) if role else ()
    if not {*_ROLES[:3]} <= found.keys() <= {*_ROLES}:
        raise UsageError(tr("Write --columns as in {example}.", example=_EXAMPLE))
    population = found.get("population", (None,))[0]
    return Columns(found["name"][0], found["latitude"], found["longitude"], population)


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise ArgumentTypeError(tr("There is no encoding called “{name}”.", name=name)) from None
    return name
