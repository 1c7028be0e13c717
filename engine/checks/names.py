"""The names by which moves and tables refer to things, the free labels, and printed hex names."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from unicodedata import normalize

from dampfross.engine.checks.problem import Problem, error, warning
from dampfross.engine.map import Hex, Map
from dampfross.engine.map.hexes import reads_as_path
from dampfross.engine.map.kinds.crossings import name_reads_as_path
from dampfross.engine.map.names import repeats_names
from dampfross.engine.messages import Message


def check_names(map: Map) -> Iterator[Problem]:
    cities = [(city.name, (city.at,)) for city in map.cities]
    for name, index, hexes in _repeated(cities):
        message = Message(
            "duplicate-name", "More than one city is called “{name}”. Rename one.", name=name
        )
        yield error(message, ("cities", index, "name"), hexes)
    for name, index, hexes in _repeated((it.name, it.at) for it in map.countries):
        message = Message(
            "duplicate-name",
            "More than one country is called “{name}”. Rename one, "
            "or list all its parts in one entry.",
            name=name,
        )
        yield error(message, ("countries", index, "name"), hexes)
    for name, index, hexes in _repeated((it.name, it.route) for it in map.ferries):
        message = Message(
            "duplicate-name", "More than one ferry is called “{name}”. Rename one.", name=name
        )
        yield error(message, ("ferries", index, "name"), hexes)
    for name, index, hexes in _repeated((it.name, it.route) for it in map.crossings):
        message = Message(
            "duplicate-name", "More than one crossing is called “{name}”. Rename one.", name=name
        )
        yield error(message, ("crossings", index, "name"), hexes)

    for index, city in enumerate(map.cities):
        if not city.name.strip():
            message = Message("missing-name", "Give the city at {at} a name.", at=city.at)
            yield warning(message, ("cities", index, "name"), [city.at])
    for index, ferry in enumerate(map.ferries):
        if not ferry.name.strip():
            message = Message("missing-name", "Give this ferry a name, so that it can be bought.")
            yield error(message, ("ferries", index, "name"), ferry.route)
        elif ferry.name != ferry.name.strip():
            message = Message(
                "bad-ferry",
                "Take the blanks from around the name “{name}”, so that the ferry can be bought.",
                name=ferry.name,
            )
            yield error(message, ("ferries", index, "name"), ferry.route)
    for index, crossing in enumerate(map.crossings):
        if why := _why_not_built(crossing.name):
            yield error(why, ("crossings", index, "name"), crossing.route)


def _why_not_built(name: str) -> Message | None:
    if not name.strip():
        return Message("missing-name", "Give this crossing a name, so that it can be built.")
    if name != name.strip():
        return Message(
            "bad-crossing",
            "Take the blanks from around the name “{name}”, so that the crossing can be built.",
            name=name,
        )
    return name_reads_as_path(name) if reads_as_path(name) else None


def _repeated(
    items: Iterable[tuple[str, tuple[Hex, ...]]],
) -> Iterator[tuple[str, int, list[Hex]]]:
    """Each name that is used again, with the index of its second use and all its hexes."""
    uses = defaultdict(list)
    for index, (name, hexes) in enumerate(items):
        # Names that look the same are the same: umlauts and blanks can be typed in several ways.
        uses[" ".join(normalize("NFC", name).split())].append((index, hexes))
    for name, found in uses.items():
        if name and len(found) > 1:
            yield name, found[1][0], [at for _, hexes in found for at in hexes]


def check_labels(map: Map) -> Iterator[Problem]:
    # A label may stand on a hex that is not part of the board, as a title would.
    for index, label in enumerate(map.labels):
        if label.at not in map.grid:
            message = Message(
                "off-map",
                "The label “{text}” is at {at}, beyond the edge of the map. Move or delete it.",
                text=label.text,
                at=label.at,
            )
            yield error(message, ("labels", index, "at"), [label.at])


def check_naming(map: Map) -> Iterator[Problem]:
    if map.naming and not map.naming.is_sound:
        message = Message(
            "bad-naming",
            "The letters and the numbers of the hexes' names run the same way. Let one run from "
            "the top or the bottom, and the other from the left or the right.",
        )
        yield error(message, ("naming", "numbers"))
    elif map.naming and repeats_names(map.grid, map.naming):
        message = Message(
            "repeated-names",
            "Some hexes have the same printed name: when the letters begin again, only {add} is "
            "added to the numbers. Add at least {least}.",
            add=map.naming.add,
            least=map.grid.columns if map.naming.letters.counts_rows else map.grid.rows,
        )
        yield warning(message, ("naming", "add"))
