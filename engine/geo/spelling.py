"""Matching names as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_NO_LETTER = re.compile(r"[\W_]+")
_SAINT = re.compile(r"\b(saint|sankt)\b")
_LONGEST = 100


def folded(name: str) -> str:
    """Without case, accents, blanks and punctuation.

    >>> folded("Saint-Étienne"), folded("st. etienne")
    ('stetienne', 'stetienne')
    """
    name = name[:_LONGEST].casefold()
    if not name.isascii():
        name = unicodedata.normalize("NFKD", name.translate(_STROKED))
    return _NO_LETTER.sub("", _SAINT.sub("st", name))


def spellings(names: Iterable[str]) -> set[str]:
    """Every folded form in which one of the names may be typed.

    >>> sorted(spellings(["Köln"]))
    ['koeln', 'koln']
    """
    forms = {name.lower() for name in names}
    forms |= {name.translate(_UMLAUTS) for name in forms if not name.isascii()}
    return {folded(it) for it in forms} - {""}


def likely_spellings(typed: str, known: Iterable[str], count: int) -> list[str]:
    """The known forms that begin with or contain what was typed, in their order; then look-alikes.

    >>> likely_spellings("Sachs", ["niedersachsen", "sachsen", "hessen", "sechs"], 5)
    ['sachsen', 'niedersachsen', 'sechs']
    """
    word = folded(typed)
    if not word:
        return []
    forms = list(known)
    found = [it for it in forms if it == word] + [it for it in forms if it.startswith(word)]
    found += [it for it in forms if word in it and len(word) > 3]
    if len(found) < count:
        found += get_close_matches(word, forms, count, cutoff=0.7)
    return list(dict.fromkeys(found))[:count]
