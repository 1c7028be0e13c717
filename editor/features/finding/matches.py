"""What the find box can find, and which of it fits what was typed."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from dampfross.editor.editing.document.selection import ItemType, Selection, wording
from dampfross.engine.map import Hex, Map
from dampfross.engine.map.kinds import ITEM_KINDS
from dampfross.engine.messages import DampfrossError, tr

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Hit(NamedTuple):
    title: str
    detail: str
    icon: str
    go: Callable[[], object]
    also: str = ""
    """Further words that it is found by."""


Visit = Callable[[Selection | None, list[Hex]], object]


def places(map: Map, visit: Visit) -> Iterator[Hit]:
    """All that has a name. Labels have only a text, and cities come in alphabetical order."""
    for key, kind in ITEM_KINDS.items():
        if not kind.title():
            continue
        chosen, items = ItemType(key), list(enumerate(kind.of(map)))
        icon = wording(chosen).icon
        if chosen is ItemType.CITY:
            items.sort(key=lambda it: _folded(it[1].name))
        for index, item in items:
            # One bank shows a river well enough.
            hexes = kind.hexes_of(item)[:: 2 if chosen is ItemType.RIVER else 1]
            go = partial(visit, Selection(chosen, index), list(hexes))
            if chosen is ItemType.CITY:
                numbers = " ".join(str(number) for number in item.numbers)
                detail = " · ".join(filter(None, [numbers, map.names.of(item.at)]))
                yield Hit(item.name, detail, icon, go, numbers)
            elif item.name or chosen is not ItemType.RIVER:
                yield Hit(item.name, kind.title(), icon, go)


def named_hex(map: Map, typed: str, visit: Visit) -> list[Hit]:
    with suppress(DampfrossError):
        if (at := map.names.parse(typed.strip())) in map.grid:
            return [Hit(map.names.of(at), tr("Hex"), "hexagon-outline", lambda: visit(None, [at]))]
    return []


def matching(entries: Iterable[Hit], typed: str) -> list[Hit]:
    """Those that have every typed word. First come those that begin so, then those whose words do.

    >>> entries = [Hit(name, "", "", print) for name in ("Dortmund", "Bad Münder", "München")]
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
