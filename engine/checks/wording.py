"""Phrases that many problems share."""

from collections.abc import Iterable
from difflib import get_close_matches

_LONGEST_QUOTE = 60


def brief(text: str) -> str:
    """The user's text, on one line and short enough to quote."""
    start = " ".join(text[: 4 * _LONGEST_QUOTE].split())
    return start if len(start) <= _LONGEST_QUOTE else start[: _LONGEST_QUOTE - 1] + "…"


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` was most likely meant to be.

    >>> nearest("CITYS", ["cities", "rivers"]), nearest("zoo", ["cities"])
    ('cities', None)
    """
    by_folded = {it.casefold(): it for it in known}
    matches = get_close_matches(brief(word).casefold(), by_folded, n=1)
    return by_folded[matches[0]] if matches else None
