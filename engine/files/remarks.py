"""Lifting items' comments and notes out of a file, so that they can go into another."""

import re
from dataclasses import replace
from typing import Any

from dampfross.engine.files.schemas import is_note
from dampfross.engine.files.yaml.parsing import parse
from dampfross.engine.files.yaml.source import Source, as_typed
from dampfross.engine.files.yaml.tree import Node
from dampfross.engine.map import Map
from dampfross.engine.map.features import ITEM_LISTS, Remarks

_BEFORE_ITEM = re.compile(r"( *)(- +)?")


def with_remarks(map: Map, text: str | None) -> Map:
    """`map`, whose items now carry what stood with them in the text that they were read from."""
    if text is None:
        return map
    source, lists = Source(parse(text)), dict[str, Any]()
    for key in ITEM_LISTS:
        if node := source.root.get(key):
            # A single item may stand without a list around it.
            items = node.value if isinstance(node.value, list) else [node]
            lists[key] = tuple(
                it if it.origin is None else replace(it, remarks=_remarks(source, items[it.origin]))
                for it in getattr(map, key)
            )
    return replace(map, **lists)


def _remarks(source: Source, item: Node) -> Remarks:
    fields = item.value if isinstance(item.value, dict) else {}
    notes = tuple((key, as_typed(it)) for key, it in fields.items() if is_note(key))
    start = item.entry_start
    line = source.line_start(start)
    before = _BEFORE_ITEM.fullmatch(source.text, line, start)
    if not before:
        return Remarks(notes=notes)  # It shares its line, and the comment there.
    top, end = source.extent(before.end(1), item)
    above, within = source.comments(top, line), source.comments(line, end)
    if len(within) == 1:
        return Remarks(tuple(above), within[0], notes)
    return Remarks((*above, *within), "", notes)
