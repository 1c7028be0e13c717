"""The smallest edits that turn the text of a file into one that holds other data."""

import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from typing import Any, TypeAlias

from dampfross.engine.files.yaml.brackets import refill
from dampfross.engine.files.yaml.source import Edit, Source, blank_of, has_notes, with_notes
from dampfross.engine.files.yaml.tree import Node
from dampfross.engine.files.yaml.writing import ABSENT, Fields, Line, Rows, Writer

Renaming: TypeAlias = Callable[[Any], Any]
"""What a plain entry of a list has become, if it is still there."""

_DASH = re.compile(r"^ *(-)", re.MULTILINE)
_COLON = re.compile(r"\s*:(?: +&\S+)?")
_ROW = re.compile(r"^([^\S\n]*)\S.*", re.MULTILINE)
_SYMBOL = re.compile(r"\S")


class Patcher:
    """`old` is always the data that a node holds now, and `new` what it is to hold."""

    def __init__(self, source: Source, writer: Writer, renamed: Renaming) -> None:
        self.source = source
        self.writer = writer
        self.renamed = renamed

    def patched(self, old: dict[str, Any], new: dict[str, Any]) -> str:
        return self.source.edited(self._mapping(self.source.root, old, new))

    def _within(self, node: Node, old: Any, new: Any) -> list[Edit] | None:
        """Edits inside `node`, or None if it has to be replaced as a whole."""
        if old == new:
            return []
        if self.source.is_alias(node):
            return None
        if isinstance(new, Rows):
            return repaint(self.source, node, old, new)
        if isinstance(new, dict) and isinstance(node.value, dict):
            return self._mapping(node, old if isinstance(old, dict) else {}, new)
        if isinstance(new, list) and isinstance(node.value, list):
            wants_lines = any(isinstance(it, Line) for it in new) or not node.value
            if not (node.style and wants_lines):
                return self._sequence(node, old, new)
        return None

    def _inline(self, node: Node, old: Any, new: Any) -> list[Edit]:
        edits = self._within(node, old, new)
        if edits is not None:
            return edits
        text = self.writer.inline(with_notes(new, node))
        for comment in self.source.comments(node.start, node.end):
            text += f"  {comment}\n" + " " * self.source.column(node.start)
        return [Edit(node.start, node.end, " " * (node.start == node.end) + text)]

    def _in_block(self, node: Node, start: int, old: Any, new: Any) -> list[Edit]:
        """`start` is where the key or the dash of `node` stands."""
        edits = self._within(node, old, new)
        if edits is not None:
            return edits
        source, value, column = self.source, with_notes(new, node), self.source.column(start)
        if node.key:
            text = self.writer.entry(str(node.key.value), value, column)
        else:
            text = self.writer.item(value, column)
        if "\n" not in text + source.text[start : node.end] and node.start < node.end:
            return self._inline(node, old, new)
        _, end = source.extent(start, node)
        first, feed, rest = text.partition("\n")
        comments = source.comments(start, end)
        above = "".join(f"{it}\n{' ' * column}" for it in comments[1:])
        beside = "".join(f"  {it}" for it in comments[:1])
        return [Edit(start, end, f"{above}{first}{beside}{feed}{rest}\n")]

    def _mapping(self, node: Node, old: dict[str, Any], new: dict[str, Any]) -> list[Edit]:
        own = {str(it.key.value): it for it in node.written if it.key}
        wanted = new | dict(self._emptied(node, old, new))
        gone = {key for key in own if key in old and key not in wanted}
        # A new key follows the one that it would follow in a tidy file.
        added: dict[str | None, list[str]] = {}
        before = next((key for key in reversed(own) if key not in gone), None)
        for key in wanted:
            if key in own:
                before = key
            elif wanted[key] != old.get(key, ABSENT):
                added.setdefault(before, []).append(key)

        edits: list[Edit] = []
        if node.style:
            entries: list[tuple[int | None, str]] = []
            for place, (key, child) in enumerate(own.items()):
                if key in wanted:
                    inner = self._inline(child, old.get(key, ABSENT), wanted[key])
                    edits += inner
                    entries.append((place, self.source.edited(inner, child.entry_start, child.end)))
                elif key not in gone:
                    entries.append((place, self.source.text[child.entry_start : child.end]))
                entries += [(None, self.writer.pair(it, wanted[it])) for it in added.get(key, ())]
            entries += [(None, self.writer.pair(it, wanted[it])) for it in added.get(None, ())]
            return self._refilled(node, entries, drop_comments=True) if gone or added else edits

        for key, child in own.items():
            top, end = self.source.extent(child.entry_start, child)
            if key in wanted:
                edits += self._in_block(child, child.entry_start, old.get(key, ABSENT), wanted[key])
            elif key in gone:
                edits.append(Edit(top, end, "" if self.source.column(top) == 0 else "\n"))
            column = self.source.column(child.entry_start)
            for it in added.pop(key, []) + added.pop(None, []):
                entry = self.writer.entry(it, wanted[it], column)
                edits.append(Edit(end, end, f"{' ' * column}{entry}\n"))
        return edits if wanted or len(gone) < len(own) else [*edits, self._left_empty(node, "{}")]

    def _emptied(
        self, node: Node, old: dict[str, Any], new: dict[str, Any]
    ) -> Iterator[tuple[str, Any]]:
        """Keys that could go, but stay without a value for the sake of comments or notes."""
        for key in (key for key in old if key not in new):
            child, blank = node.get(key), blank_of(new, key)
            if child is None or blank is ABSENT:
                continue
            lines = self.source.extent(child.entry_start, child)
            commented = isinstance(new, Fields) and not node.style and self.source.comments(*lines)
            if commented or has_notes(child) or child not in node.written:
                yield key, blank

    def _sequence(self, node: Node, old: list[Any], new: list[Any]) -> list[Edit] | None:
        source, items = self.source, node.children
        are_items = any(hasattr(it, "origin") for it in old)
        if are_items:
            origins = _origins(new, len(items))
        else:
            origins = _likely_origins(list(map(self.renamed, old)), new)
        absorbed = {place for it in new if isinstance(it, Fields) for place in it.absorbed}
        places = _in_order(origins)

        if node.style:
            entries = []
            for origin, place, value in zip(origins, places, new, strict=True):
                if origin is None:
                    column = source.column(items[-1].start)
                    entries.append((place, self.writer.bracketed(value, column)))
                else:
                    inner = self._inline(items[origin], old[origin], value)
                    entries.append((place, source.edited(inner, *_span(items[origin]))))
            return self._refilled(node, entries, drop_comments=are_items and not absorbed)

        searches = [source.line_start(node.start), *(it.end for it in items)]
        dashes = [it.start(1) for at in searches[:-1] if (it := _DASH.search(source.text, at))]
        if len(dashes) != len(items):
            return None
        extents = [source.extent(*it) for it in zip(dashes, items, strict=True)]
        indent, at = " " * source.column(dashes[0]), extents[0][0]
        edits = []
        for origin, place, value in zip(origins, places, new, strict=True):
            if origin is None:
                edits.append(Edit(at, at, f"{indent}{self.writer.item(value, len(indent))}\n"))
                continue
            inner = self._in_block(items[origin], dashes[origin], old[origin], value)
            if place is None:
                edits.append(Edit(at, at, source.edited(inner, *extents[origin])))
            else:
                edits += inner
                at = extents[place][1]
        for place in set(range(len(items))).difference(places):
            goes_along = place not in absorbed if are_items else place in origins
            kept = [] if goes_along else source.comments(*extents[place])
            edits.append(Edit(*extents[place], "".join(f"{indent}{it}\n" for it in kept)))
        return edits if new else [*edits, self._left_empty(node, "[]")]

    def _refilled(
        self, node: Node, entries: list[tuple[int | None, str]], *, drop_comments: bool
    ) -> list[Edit]:
        text = refill(self.source, node, entries, drop_comments=drop_comments)
        return [Edit(node.start, node.end, text)]

    def _left_empty(self, node: Node, brackets: str) -> Edit:
        colon = _COLON.match(self.source.text, node.key.end) if node.key else None
        at = colon.end() if colon else node.start
        return Edit(at, at, f" {brackets}")


def _span(node: Node) -> tuple[int, int]:
    return node.start, node.end


def _origins(items: list[Any], count: int) -> list[int | None]:
    """Where each item stood. Of an item and its copy, only the first stood anywhere."""
    free = set(range(count))
    origins = []
    for item in items:
        origin = getattr(item, "origin", None)
        origins.append(origin if origin in free else None)
        free.discard(origin)
    return origins


def _likely_origins(old: list[Any], new: list[Any]) -> list[int | None]:
    """The same for plain values, which do not remember. If most differ, they changed in place."""
    if any(isinstance(it, dict) for it in old):
        return _matched(old, new)
    changes = SequenceMatcher(None, list(map(str, old)), list(map(str, new))).get_opcodes()
    if 2 * sum(b - a for tag, a, b, _, _ in changes if tag == "equal") < min(len(old), len(new)):
        changes = [("replace", 0, len(old), 0, len(new))]
    return [a + i if a + i < b else None for _, a, b, c, d in changes for i in range(d - c)]


def _matched(old: list[Any], new: list[Any]) -> list[int | None]:
    """Equal mappings are one, wherever they stand. The others changed in their order."""
    left, origins = list(range(len(old))), list[int | None]()
    for value in new:
        origins.append(origin := next((it for it in left if old[it] == value), None))
        left = [it for it in left if it != origin]
    return [left.pop(0) if it is None and left else it for it in origins]


def _in_order(origins: list[int | None]) -> list[int | None]:
    """The origins of the entries that can stay where they are."""
    places: list[int | None] = []
    last = -1
    for origin in origins:
        if origin is not None and origin > last:
            last = origin
            places.append(origin)
        else:
            places.append(None)
    return places


def repaint(source: Source, node: Node, old: Rows, new: Rows) -> list[Edit] | None:
    """Change only the symbols that differ. None if the rows must be written anew."""
    if node.style not in ("|", ">", "") or _SYMBOL.sub(".", old) != _SYMBOL.sub(".", new):
        return None
    start = source.line_end(node.start) if node.style else node.start
    rows = _ROW.finditer(source.text[start : node.end])
    edits: list[Edit] = []
    for row, was, now in zip(rows, old.splitlines(), new.splitlines(), strict=False):
        if was != now:
            edits += _symbols(start + row.start(), row[0], now.split())
    # Without a “|”, some symbols would be read as YAML.
    return edits if node.style or all(it.text in ".^o~_" for it in edits) else None


def _symbols(start: int, typed: str, symbols: list[str]) -> Iterator[Edit]:
    for was, now in zip(_SYMBOL.finditer(typed), symbols, strict=False):
        if was[0] != now:
            yield Edit(start + was.start(), start + was.end(), now)
