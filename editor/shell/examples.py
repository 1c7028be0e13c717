"""The shipped maps and scenarios, as people know them."""

from pathlib import Path
from typing import NamedTuple

from dampfross.engine.files import shipped_maps, shipped_scenarios
from dampfross.engine.files.disk import read_text
from dampfross.engine.files.parsing import parse
from dampfross.engine.messages import trc

_FIRST = (
    "germany",
    "germany-balanced",
    "france",
    "usa-east",
    "usa-east-balanced",
    "usa-west",
    "scotland",
    "first-game",
)
_UNLISTED = {"germany-draft"}
"""Files name it, so it still opens by name. To play on, there is the finished board."""


class Example(NamedTuple):
    path: Path
    title: str
    notes: str

    @property
    def original(self) -> Path | None:
        """The board of which this is the balanced edition."""
        stem = self.path.stem.removesuffix("-balanced")
        return None if stem == self.path.stem else self.path.with_stem(stem)


def example_maps() -> list[Example]:
    return _examples(shipped_maps())


def example_scenarios() -> list[Example]:
    return _examples(shipped_scenarios())


def _examples(shipped: dict[str, Path]) -> list[Example]:
    names = dict.fromkeys([*(name for name in _FIRST if name in shipped), *shipped])
    return [_example(shipped[name]) for name in names if name not in _UNLISTED]


def _example(path: Path) -> Example:
    # Only parsed: the schema's checker alone takes longer to load than the whole page to show.
    root = parse(read_text(path)).root
    title, notes = (str(node.value) if (node := root.get(it)) else "" for it in ("name", "notes"))
    return Example(path, trc("shipped", title or path.stem), notes and trc("shipped", notes))
