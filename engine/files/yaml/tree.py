"""A parsed file: values that know where in the text they stand."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

_PAGE = 1024
_ROW = re.compile(r"\S.*")


@dataclass(slots=True, eq=False)
class Node:
    """A value, and the offsets at which it begins and ends in the text."""

    start: int
    end: int
    value: "str | list[Node] | dict[str, Node]"
    style: str = ""
    """A scalar's quote or block sign, or a collection's bracket; empty if it has none."""
    key: "Node | None" = None
    size: int = 1
    """How many values an alias of it counts for."""
    height: int = 0
    unmerged: "list[Node] | None" = None
    """A mapping's values as they stand in the text, if it borrows others with `<<`."""

    @property
    def entry_start(self) -> int:
        """Where its key begins, if it has one."""
        return (self.key or self).start

    @property
    def children(self) -> list["Node"]:
        if isinstance(self.value, dict):
            return list(self.value.values())
        return self.value if isinstance(self.value, list) else []

    @property
    def written(self) -> list["Node"]:
        return self.unmerged or self.children

    def repeated(self, start: int, end: int) -> "Node":
        """An alias of this value."""
        return Node(start, end, self.value, self.style, None, self.size, self.height, self.unmerged)

    def get(self, key: str) -> "Node | None":
        return self.value.get(key) if isinstance(self.value, dict) else None

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass
class Tree:
    """A parsed file. Trees are shared through a cache, so nothing changes one once it is read."""

    text: str
    root: Node
    aliases: list[Node] = field(default_factory=list)
    unused_anchors: dict[str, Node] = field(default_factory=dict)
    """Texts without quotes that begin with an `&name` to which no alias refers."""

    @cached_property
    def _lines_by_page(self) -> list[int]:
        pages = range(0, len(self.text), _PAGE)
        return list(accumulate((self.text.count("\n", at, at + _PAGE) for at in pages), initial=1))

    def line_at(self, offset: int) -> int:
        page, rest = divmod(min(offset, len(self.text) - 1), _PAGE)
        return self._lines_by_page[page] + self.text.count("\n", page * _PAGE, page * _PAGE + rest)

    def line_of(self, pointer: Iterable[str | int]) -> int:
        """The line of the value at `pointer`, or of the nearest one that holds it."""
        node = self.root
        for step in pointer:
            if isinstance(node.value, dict) and step in node.value:
                node = node.value[str(step)]
            elif isinstance(step, str):
                break
            elif isinstance(node.value, list) and step < len(node.value):
                node = node.value[step]
            elif node.style == "|":
                rows = list(_ROW.finditer(self.text, node.start, node.end))[1:]
                return self.line_at(rows[step].start() if step < len(rows) else node.start)
        return self.line_at(node.entry_start)
