"""Any map that a file can hold, however senseless."""

from dataclasses import fields
from pathlib import Path
from unicodedata import normalize
from unittest.mock import patch

from hypothesis import strategies as st

from dampfross.engine.files import map_text, saving
from dampfross.engine.map import (
    City,
    Country,
    Crossing,
    Edge,
    Ferry,
    Hex,
    Label,
    Layout,
    Map,
    Naming,
    Pin,
    Projection,
    River,
    Side,
    SpecialRow,
    SpecialRuns,
    Structure,
    TableRoll,
    Terrain,
    Underlay,
)
from dampfross.engine.map.features import Doubt, Reading, Topic


def whole(kind, /, **strategies):
    """Like `builds`, but a field that is added to the class must be added here too."""
    assert set(strategies) == {it.name for it in fields(kind) if it.compare}
    return st.builds(kind, **strategies)


def some(strategy, most=3):
    return st.lists(strategy, max_size=most).map(tuple)


def patched_text(map):
    """The text to save, which must not have needed the tidy form."""
    with patch.object(saving, "_rewritten") as tidy_form:
        text = map_text(map)
    assert not tidy_form.called
    return text


awkward = st.sampled_from(["No", "null", "~", "007", "a: b", "a #b", "- a", "one\ntwo\n", "*a"])
names = (awkward | st.text(max_size=6)).map(lambda it: normalize("NFC", it))
hexes = st.builds(Hex, st.integers(0, 5), st.integers(0, 8))
sides = some(st.builds(Side.between, hexes, hexes), 20)
rolls = st.builds(TableRoll, st.integers(1, 7), st.sampled_from([None, "even", "odd"]))
rows = whole(SpecialRow, rolls=some(rolls), name=names, to=some(names), lowland=st.booleans())
costs, offsets, pixels = st.integers(0, 2), st.integers(-300, 300), st.integers(0, 4000)
pins = st.builds(Pin, pixels, pixels, offsets, offsets)
pictures = st.sampled_from(["a.png", "my photos/No #1.jpg", "ü.png"])
terrains = whole(
    Terrain,
    name=names,
    symbol=st.sampled_from("s#-"),
    colour=st.sampled_from([None, "#123"]),
    build=costs,
    climb=costs,
    impassable=st.booleans(),
)
cities = whole(
    City,
    name=names,
    at=hexes,
    numbers=some(st.integers(0, 70)),
    start=st.booleans(),
    name_offset=st.none() | st.tuples(offsets, offsets),
    also=some(hexes),
    bonus=st.none() | costs,
    start_bonus=st.integers(-2, 2),
)
figures = st.none() | st.integers(1, 9)
crossings = whole(
    Crossing,
    name=names,
    route=some(hexes),
    kind=st.sampled_from(Structure),
    points=figures,
    length=figures,
    fare=st.none() | costs,
    toll=st.none() | costs,
)
namings = whole(
    Naming,
    letters=st.sampled_from(Edge),
    numbers=st.none() | st.sampled_from(Edge),
    restart_after=st.sampled_from([None, "C", "N", "Y"]),
    add=st.sampled_from([0, 2, 40]),
    first_letter=st.sampled_from([None, "A", "N", "NO"]),
    first_number=st.none() | costs,
)
readings = whole(
    Reading,
    looks=some(st.sampled_from(".^~o_")),
    hexes=some(st.text("abAB.=", max_size=4)),
    doubts=some(whole(Doubt, about=st.sampled_from([*Topic][:-1]), at=st.tuples(hexes))),
    named=st.sampled_from(["", "a", "no"]),
)
underlays = whole(
    Underlay,
    image=pictures.map(lambda it: Path(Path.cwd().anchor, "pictures", it).as_posix()),
    pins=st.tuples(pins, pins, pins, pins),
    opacity=st.integers(0, 100),
    bend=st.sampled_from([(), tuple(tuple(range(-n, 22 - n)) for n in range(11))]),
    reading=st.none() | readings,
)
projections = whole(
    Projection,
    latitude=st.integers(-90_000, 90_000),
    longitude=st.integers(-180_000, 180_000),
    hex_metres=st.integers(100, 90_000),
    x=offsets,
    y=offsets,
    north=st.sampled_from([0, 90, 180]),
    mirrored=st.booleans(),
)
maps = whole(
    Map,
    name=names,
    terrain=st.lists(st.text(".^o~_s#", min_size=1, max_size=8), min_size=1, max_size=5).map(tuple),
    layout=st.sampled_from(Layout),
    author=names,
    notes=names,
    terrains=some(terrains),
    cities=some(cities),
    rivers=some(whole(River, name=names, sides=sides)),
    borders=sides,
    barriers=sides,
    countries=some(whole(Country, name=names, at=some(hexes))),
    ferries=some(whole(Ferry, name=names, route=some(hexes), length=st.none() | st.integers(1, 9))),
    crossings=some(crossings),
    players=some(st.integers(2, 6)),
    starts=st.dictionaries(st.integers(2, 6), some(names), max_size=2),
    shared_numbers=some(st.integers(0, 70)),
    naming=st.none() | namings,
    labels=some(whole(Label, text=names, at=hexes)),
    special_runs=st.none() | whole(SpecialRuns, every=st.integers(1, 9), table=some(rows)),
    rules=st.sampled_from(
        [{"ferry": {"price": 1}}, {}, {"end": {"target": {"2": 9}, "runs": None}}]
    ),
    rules_name=names,
    underlay=st.none() | underlays,
    projection=st.none() | projections,
)
