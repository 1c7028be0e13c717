"""What the find box can find, and which of it fits what was typed."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from dampfross.editor.editing.document.selection import Kind, Selection
from dampfross.engine.map import Hex, Map
from dampfross.engine.messages import DampfrossError, tr

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Entry(NamedTuple):
    title: str
    detail: str
    icon: str
    go: Callable[[], object]
    also: str = ""
    """Further words that it is found by."""


Visit = Callable[[Selection | None, list[Hex]], object]


def places(map: Map, visit: Visit) -> Iterator[Entry]:
    def to(kind: Kind, index: int, hexes: Iterable[Hex]) -> Callable[[], object]:
        return lambda: visit(Selection(kind, index), list(hexes))

    for index, city in sorted(enumerate(map.cities), key=lambda it: _folded(it[1].name)):
        numbers = " ".join(str(number) for number in city.numbers)
        detail = " · ".join(filter(None, [numbers, str(city.at)]))
        yield Entry(
            city.name, detail, "home-city-outline", to(Kind.CITY, index, [city.at]), numbers
        )
    for index, river in enumerate(map.rivers):
        if river.name:
            banks = [side[0] for side in river.sides]
            yield Entry(river.name, tr("River"), "waves", to(Kind.RIVER, index, banks))
    for index, land in enumerate(map.countries):
        yield Entry(land.name, tr("Country"), "flag-outline", to(Kind.COUNTRY, index, land.at))
    for index, ferry in enumerate(map.ferries):
        yield Entry(ferry.name, tr("Ferry"), "ferry", to(Kind.FERRY, index, ferry.route))


def named_hex(map: Map, typed: str, visit: Visit) -> list[Entry]:
    with suppress(DampfrossError):
        if (at := Hex.parse(typed.strip())) in map.grid:
            return [Entry(str(at), tr("Hex"), "hexagon-outline", lambda: visit(None, [at]))]
    return []


def matching(entries: Iterable[Entry], typed: str) -> list[Entry]:
    """Those that have every typed word. First come those that begin so, then those whose words do.

    >>> entries = [Entry(name, "", "", print) for name in ("Dortmund", "Bad Münder", "München")]
    >>> [entry.title for entry in matching(entries, "mun")]
    ['München', 'Bad Münder', 'Dortmund']
    """
    words = _folded(typed).split()
    wanted, ranked = " ".join(words), []
    for entry in entries:
        title = _folded(entry.title)
        spelt_out = _folded(unicodedata.normalize("NFC", entry.title).lower().translate(_UMLAUTS))
        text = f"{title} {spelt_out} {_folded(entry.also)}"
        if has_words(text, typed):
            within = not all(re.search(rf"\b{re.escape(word)}", text) for word in words)
            ranked.append(((title != wanted, not title.startswith(wanted), within), entry))
    return [entry for _, entry in sorted(ranked, key=lambda it: it[0])]


def has_words(text: str, typed: str) -> bool:
    return all(word in _folded(text) for word in _folded(typed).split())


def _folded(text: str) -> str:
    """Without case and accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(it for it in letters if not unicodedata.combining(it))
