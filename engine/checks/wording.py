"""Phrases that many problems share."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from dampfross.engine.messages import Message

_LONGEST_QUOTE = 60


def some(items: Sequence[object], limit: int = 6) -> list[object]:
    """A list short enough for a sentence.

    >>> [str(it) for it in some("ABCDE", 3)]
    ['A', 'B', '3 others']
    """
    if len(items) <= limit:
        return list(items)
    rest = len(items) - limit + 1
    return [*items[: limit - 1], Message.counted("others", "{n} other", "{n} others", rest)]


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
