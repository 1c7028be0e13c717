"""The one YAML reader: from text to nodes that know where they stand.

Every scalar stays text here; the schema gives it its type later. The limits are enforced while
reading, so that a bad file is refused before it can use up time or memory.
"""

from collections.abc import Callable
from typing import Any
from unicodedata import normalize

import yaml

from dampfross.engine.checks.wording import brief
from dampfross.engine.files.yaml.limits import (
    MAX_DEPTH,
    MAX_PROBLEMS,
    MAX_VALUES,
    too_deep,
    too_many_values,
    where_values_overflow,
)
from dampfross.engine.files.yaml.syntax import explain, invisible, join_surrogates, plain_lines
from dampfross.engine.files.yaml.tree import Node, Tree
from dampfross.engine.messages import Message

_Loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_SKIM_AT = 20_000
"""A file with this many values is skimmed, to see whether reading on is worth the time."""


def _is_end(event: object) -> bool:
    return isinstance(event, yaml.CollectionEndEvent)


class YamlError(Exception):
    """Its `args` are the faults, each a message and its line."""


class Parser:
    """Reads one text. A format may override `prepare`, `hint` and `check_entry`."""

    def __init__(self, text: str) -> None:
        self.tree = Tree(plain_lines(text), Node(0, 0, ""))
        self.anchors: dict[str, Node] = {}
        self.problems: list[tuple[Message, int]] = []
        self.count = 0
        self.is_skimmed = False
        self.extra_size = 0
        """What the long texts so far weigh beyond their one value each."""
        self.keys: list[object] = []
        """The keys that lead to the value that is being read."""

    def prepare(self, text: str) -> str:
        """What to hand to YAML. Every offset must keep its meaning."""
        return text

    def hint(self, text: str, at: int) -> tuple[Message, int] | None:
        """A likely cause of the syntax error at this offset, and where it lies."""
        return None

    def check_entry(self, items: list[Node], depth: int) -> None:
        """Called as a list grows, so that it can be refused before it is read to its end."""

    def read(self) -> Tree:
        text = self.tree.text
        if stray := yaml.reader.Reader.NON_PRINTABLE.search(text):
            raise self.fault(invisible(stray[0]), stray.start())
        self.readable = join_surrogates(self.prepare(text))
        loader = _Loader(self.readable)
        self.next: Callable[[], Any] = loader.get_event
        try:
            self.next()
            if isinstance(self.next(), yaml.DocumentStartEvent):
                self.tree.root = self.node(self.next(), 0)
                self.rest()
        except yaml.MarkedYAMLError as fault:
            raise self.fault(*explain(fault, text, self.hint)) from None
        if self.problems:
            raise YamlError(*self.problems)
        return self.tree

    def rest(self) -> None:
        for count, event in enumerate(iter(self.next, None)):
            is_empty = not isinstance(event, yaml.NodeEvent) or getattr(event, "value", None) == ""
            if count > MAX_PROBLEMS or not is_empty:
                message = Message(
                    "syntax", "A second document begins here. Keep each in a file of its own."
                )
                raise self.fault(message, event.start_mark.index)

    def fault(self, message: Message, offset: int) -> YamlError:
        """Note a fault. The error that is returned holds it and all before it."""
        self.problems.append((message, self.tree.line_at(offset)))
        if len(self.problems) >= MAX_PROBLEMS:
            raise YamlError(*self.problems)
        return YamlError(*self.problems)

    def node(self, event: Any, depth: int) -> Node:
        start, kind = event.start_mark.index, type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event, depth)
        if event.tag:
            message = Message(
                "syntax",
                "Tags such as “{tag}” are not allowed. Put text that begins with “!” between "
                "quotes.",
                tag=brief(event.tag.replace("tag:yaml.org,2002:", "!!")),
            )
            self.fault(message, start)
        before = self.count + self.extra_size
        self.count += 1
        if self.count > _SKIM_AT and not self.is_skimmed:
            self.is_skimmed = True
            if at := where_values_overflow(self.readable):
                raise self.fault(too_many_values(), at)
        if self.count > MAX_VALUES or (depth >= MAX_DEPTH and kind is not yaml.ScalarEvent):
            raise self.beyond_limits(start)
        if kind is yaml.ScalarEvent:
            node = Node(start, event.end_mark.index, event.value, event.style or "")
            if node.style in ("|", ">"):
                node.end = start + len(self.tree.text[start : node.end].rstrip())
            # Long texts count by their length when repeated, or aliases could fill the memory.
            node.size += len(event.value) // 64
            self.extra_size += node.size - 1
        else:
            is_list = kind is yaml.SequenceStartEvent
            node = self.sequence(start, depth) if is_list else self.mapping(start, depth)
            if event.flow_style:
                node.style = "[" if is_list else "{"
            else:
                node.end = max((child.end for child in node.written), default=start)
            node.size = self.count + self.extra_size - before
            node.height = 1 + max((child.height for child in node.children), default=0)
        if event.anchor:
            self.anchors[event.anchor] = node
            if kind is yaml.ScalarEvent and not event.style:
                self.tree.unused_anchors[event.anchor] = node
        return node

    def alias(self, event: Any, depth: int) -> Node:
        start = event.start_mark.index
        if event.anchor not in self.anchors:
            message = Message(
                "syntax",
                "“*{name}” refers to nothing above it. Put text that begins with “*” between "
                "quotes.",
                name=brief(event.anchor),
            )
            raise self.fault(message, start)
        named = self.anchors[event.anchor]
        self.count += named.size
        node = named.repeated(start, event.end_mark.index)
        if self.count > MAX_VALUES or depth + node.height > MAX_DEPTH:
            raise self.beyond_limits(start)
        self.tree.aliases.append(node)
        self.tree.unused_anchors.pop(event.anchor, None)
        return node

    def beyond_limits(self, offset: int) -> YamlError:
        return self.fault(too_many_values() if self.count > MAX_VALUES else too_deep(), offset)

    def sequence(self, start: int, depth: int) -> Node:
        items = []
        while not _is_end(event := self.next()):
            items.append(self.node(event, depth + 1))
            self.check_entry(items, depth)
        return Node(start, event.end_mark.index, items)

    def mapping(self, start: int, depth: int) -> Node:
        pairs: dict[str, Node] = {}
        while not _is_end(event := self.next()):
            key = self.node(event, depth + 1)
            self.keys[depth:] = [key.value]
            value = self.node(self.next(), depth + 1)
            value.key = key
            if not isinstance(key.value, str):
                self.fault(Message("syntax", "A key must be a word, not a list."), key.start)
                continue
            key.value = normalize("NFC", key.value)
            if earlier := pairs.get(key.value):
                message = Message(
                    "syntax",
                    "“{key}” is given twice, here and in line {line}. Keep only one.",
                    key=brief(key.value),
                    line=self.tree.line_at(earlier.entry_start),
                )
                self.fault(message, key.start)
            else:
                pairs[key.value] = value
        node = Node(start, event.end_mark.index, pairs)
        if merged := pairs.get("<<"):
            sources = merged.value if isinstance(merged.value, list) else [merged]
            if all(isinstance(source.value, dict) for source in sources):
                node.unmerged = list(pairs.values())
                del pairs["<<"]
                for source in sources:
                    assert isinstance(source.value, dict)
                    pairs |= {key: it for key, it in source.value.items() if key not in pairs}
        return node
