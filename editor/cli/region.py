"""`dampfross region`"""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from dataclasses import replace
from typing import Any

from dampfross.editor.cli.arguments import UsageError, refuse_foreign_ending, whole_number_in
from dampfross.editor.cli.city_list import add_list_arguments, own_cities
from dampfross.editor.cli.info import map_facts, remarks_data
from dampfross.editor.cli.terminal import Status, complain, say, say_json, say_table
from dampfross.engine.files import load_map, save_map
from dampfross.engine.files.inputs import allow_overwriting
from dampfross.engine.geo.request import (
    CITY_COUNTS,
    LANGUAGES,
    MOUNTAIN_SHARES,
    RIVER_COUNTS,
    SIZES,
    Box,
    Draft,
    Geography,
    RegionRequest,
)
from dampfross.engine.messages import DampfrossError, tr

USAGE = "[NAME ...] -o MAP"
EXAMPLES = (
    "Bayern -o bayern.yaml",
    'Spain Portugal --size 1200 --language en --pin "Toledo,Salamanca" -o iberia.yaml',
    "--bbox=5.5,45.5,11,48 --mountains 30 --rivers 6 -o alps.yaml",
    "Wales --city-list my-cities.csv -o wales.yaml --json",
    "Vermont --geojson rivers.geojson -o vermont.yaml",
)

_USUAL = RegionRequest()


def summary() -> str:
    return tr("draft a map of a real region")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "places", nargs="*", metavar="NAME", help=tr("countries or states, in English or German")
    )
    parser.add_argument(
        "--bbox",
        type=_box,
        metavar="W,S,E,N",
        help=tr("a box in degrees, written as --bbox=-10,36,4,44; with names, their part in it"),
    )
    parser.add_argument(
        "-o", "--output", required=True, metavar="MAP", help=tr("save the map in this file")
    )
    numbers = [
        ("--size", SIZES, tr("about how many hexes of home land")),
        ("--mountains", MOUNTAIN_SHARES, tr("how many in a hundred of them are mountains")),
        ("--rivers", RIVER_COUNTS, tr("how many rivers at most")),
        ("--cities", CITY_COUNTS, tr("how many cities carry numbers")),
    ]
    for option, allowed, what in numbers:
        usual = getattr(_USUAL, option.removeprefix("--"))
        parser.add_argument(
            option,
            type=whole_number_in(allowed),
            default=usual,
            metavar="N",
            help=tr(
                "{what}: {least} to {most}; by default {usual}",
                what=what,
                least=allowed[0],
                most=allowed[-1],
                usual=usual or tr("as suits the land"),
            ),
        )
    parser.add_argument(
        "--language",
        type=str.lower,
        choices=LANGUAGES,
        default=_USUAL.language,
        help=tr("of the names on the map; by default local"),
    )
    for option, what in [
        ("--pin", tr("towns that must be on the board")),
        ("--exclude", tr("towns that must not")),
    ]:
        parser.add_argument(
            option, type=_names, action="extend", default=[], metavar="A,B,...", help=what
        )
    add_list_arguments(parser)
    parser.add_argument(
        "--geojson",
        action="append",
        default=[],
        metavar="FILE",
        help=tr("your own outline, rivers, lakes and towns; may be repeated"),
    )
    parser.add_argument(
        "--into", metavar="MAP", help=tr("add the GeoJSON to this drafted map, and draft none")
    )
    parser.add_argument("--name", default="", help=tr("the map's name; by default the region's"))


def run(options: Namespace) -> Status:
    from dampfross.engine.geo import load_geography

    is_region = options.places or options.bbox or options.city_list
    if options.into and (is_region or not options.geojson):
        raise UsageError(tr("--into goes with --geojson, and without a region or a list."))
    if not (is_region or options.geojson):
        raise UsageError(tr("Name a country or a state, or give --bbox, --city-list or --geojson."))
    refuse_foreign_ending(options.output)
    geography = load_geography(*options.geojson)
    if options.into:
        return _add(options, geography)
    own, remark = own_cities(options)
    draft = _draft(
        RegionRequest(
            places=tuple(options.places),
            box=options.bbox,
            size=options.size,
            mountains=options.mountains,
            rivers=options.rivers,
            cities=options.cities,
            language=options.language,
            pinned=tuple(options.pin),
            excluded=tuple(options.exclude),
            own_cities=own,
            name=options.name,
            geography=geography,
        )
    )
    draft = replace(draft, remarks=(remark, *draft.remarks)) if remark else draft
    save_map(draft.map, options.output)
    if options.json:
        say_json({"file": options.output} | _facts(draft))
    else:
        _describe(draft, options.output)
    return Status.FINE


def _add(options: Namespace, geography: Geography) -> Status:
    from dampfross.engine.geo import add_geography

    map, remarks = add_geography(load_map(options.into), geography)
    allow_overwriting(options.into)
    save_map(map, options.output)
    if options.json:
        say_json({"file": options.output, "remarks": remarks_data(remarks)} | map_facts(map))
    else:
        say(tr("{name} is saved in {file}.", name=map.name, file=options.output))
        for remark in remarks:
            say(remark)
    return Status.FINE


def _draft(request: RegionRequest) -> Draft:
    from dampfross.engine.geo import draft_map

    try:
        return draft_map(request)
    except DampfrossError as fault:
        if fault.message.code == "unknown-region" and len(request.places) > 1:
            # One name without its quotation marks, such as New York.
            with suppress(DampfrossError):
                return draft_map(replace(request, places=(" ".join(request.places),)))
        if fault.message.code == "too-few-towns":
            complain(tr("A list of your own cities comes in with --city-list FILE.csv."))
        raise


def _box(text: str) -> Box:
    # Whoever writes decimal commas puts semicolons between the numbers.
    edges = text.replace(",", ".").split(";") if ";" in text else text.split(",")
    try:
        return Box(*(float(it.replace("−", "-")) for it in edges))
    except (TypeError, ValueError):
        raise ArgumentTypeError(
            tr("Write the west, south, east and north edges in degrees, as in --bbox=-10,36,4,44.")
        ) from None


def _names(text: str) -> list[str]:
    return [it.strip() for it in re.split("[,;]", text) if it.strip()]


def _facts(draft: Draft) -> dict[str, Any]:
    return map_facts(draft.map) | {
        "home_hexes": draft.home_hexes,
        "mountains": draft.mountains,
        "rivers": [it.name for it in draft.map.rivers],
        "remarks": remarks_data(draft.remarks),
    }


def _describe(draft: Draft, file: str) -> None:
    map = draft.map
    say(tr("{name} is saved in {file}.", name=map.name, file=file))
    say_table(
        [
            (tr("Hexes of home land"), draft.home_hexes),
            (tr("Mountains, per cent"), draft.mountains),
            (tr("Cities with numbers"), len(map.numbered_cities)),
            (tr("Rivers"), len(map.rivers)),
            (tr("Ferries"), len(map.ferries)),
            (tr("Neighbours"), len(map.countries)),
        ]
    )
    for remark in draft.remarks:
        complain(remark)
