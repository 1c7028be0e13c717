"""The pages of the manual, and searching them."""

import re
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from dampfross.engine.messages import language

FOLDER = Path(str(files("dampfross.docs")))
PAGES = (
    *("first-map", "boards", "editor", "board-features", "reshaping", "regions", "tracing", "aids"),
    *("playing", "rules", "house-rules", "balance", "lab", "printing", "tiled", "bots", "formats"),
    *("commands", "installing", "languages", "python", "speed", "architecture", "extending"),
)
_HEADING = re.compile(r"(?ms)^```.*?^```|^#+ ([^\n]*)")
_MARKUP = re.compile(r"!\[[^]]*\]\([^)]*\)|\]\([^)]*\)|[\[*`|]|-{3,}")
_EXCERPT = 110


class Passage(NamedTuple):
    page: str
    heading: str
    text: str

    @property
    def address(self) -> str:
        return f"{self.page}#{anchor_of(self.heading)}"

    def excerpt(self, word: str) -> str:
        at = max(self.text.casefold().find(word.casefold()), 0)
        start = self.text.rfind(" ", 0, max(at - _EXCERPT // 3, 0)) + 1
        return "…" * bool(start) + self.text[start : start + _EXCERPT] + "…"


def file_of(page: str) -> Path:
    """In the user's language, if it has been translated."""
    own = FOLDER / language() / f"{page}.md"
    return own if own.exists() else FOLDER / f"{page}.md"


def anchor_of(heading: str) -> str:
    """
    >>> anchor_of("Rivers, borders and barriers")
    'rivers-borders-and-barriers'
    """
    return re.sub(r"[^\w -]", "", heading.strip().lower()).replace(" ", "-")


def passages(page: str) -> Iterator[Passage]:
    """One for each heading. The first has the page's title."""
    text = file_of(page).read_text("utf-8")
    headings = [it for it in _HEADING.finditer(text) if it[1]]
    ends = [*(it.start() for it in headings[1:]), len(text)]
    for heading, end in zip(headings, ends, strict=True):
        words = _MARKUP.sub("", text[heading.end() : end])
        yield Passage(page, heading[1], " ".join(words.split()))


def search(typed: str) -> list[Passage]:
    """Those with all the words: first in their heading, and then in the manual's order."""
    words = typed.casefold().split()
    every = (it for page in PAGES for it in passages(page))
    found = [
        it for it in every if all(word in f"{it.heading} {it.text}".casefold() for word in words)
    ]
    return sorted(found, key=lambda it: -sum(word in it.heading.casefold() for word in words))
