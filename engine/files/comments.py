"""Taking an author's comments and notes along: into the tidy form, or into another file."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from dampfross.engine.checks import Pointer
from dampfross.engine.files.map_files import map_data, map_text, read_map
from dampfross.engine.files.parsing import parse
from dampfross.engine.files.yaml.source import Source, as_typed, is_note, with_notes
from dampfross.engine.files.yaml.tree import Node, Tree
from dampfross.engine.files.yaml.writing import Remarks, Writer
from dampfross.engine.map import Map
from dampfross.engine.map.kinds import ITEM_LISTS

_BEFORE_ITEM = re.compile(r"( *)(- +)?")


def tidied(map: Map) -> Map:
    """The same map, which will be saved in tidy form.

    >>> typed = "terrain: |  # flat\\n ..\\n ..\\nname: 'Ried'\\nformat: dampfross-map/1\\n"
    >>> print(map_text(tidied(read_map(typed))), end="")
    format: dampfross-map/1
    name: Ried
    layout: odd-r
    terrain: |  # flat
      . .
       . .
    """
    typed = parse(text := map_text(map))
    plain = Writer().document(with_notes(map_data(read_map(text)), typed.root))
    return read_map(_with_comments(parse(plain), typed))


def _with_comments(tidy: Tree, typed: Tree) -> str:
    """Each comment goes with the value that begins its line, or else with the next."""
    source, lines = Source(typed), tidy.text.split("\n")[:-1]
    entries = sorted(_entries(typed.root, (), source), key=lambda it: it[0])
    starts = [start for start, _ in entries]
    above: dict[int, list[str]] = defaultdict(list)
    beside: dict[int, str] = {}
    for at, comment in zip(source.comment_starts, source.comments(), strict=True):
        place = bisect_left(starts, source.line_start(at))
        stands_alone = source.begins_line(at)
        if not stands_alone and (place == len(starts) or starts[place] > at):
            place -= 1  # It follows a closing bracket.
        if place < 0 or (stands_alone and place == 0):
            line = 0
        elif place == len(starts):
            line = len(lines)
        else:
            # A value that tidying dropped leaves its comments to the one around it.
            line = tidy.line_of(entries[place][1]) - 1
        if stands_alone or line in beside:
            above[line].append(comment)
        else:
            beside[line] = comment
    written = []
    for number, text in enumerate(lines):
        indent = " " * (len(text) - len(text.lstrip()))
        written += [indent + it for it in above[number]]
        written.append(f"{text}  {beside[number]}" if number in beside else text)
    return "".join(f"{it}\n" for it in written + above[len(lines)])


def _entries(node: Node, pointer: Pointer, source: Source) -> Iterator[tuple[int, Pointer]]:
    """Where each key and each entry of a list begins."""
    if isinstance(node.value, str) or source.is_alias(node):
        return
    for place, child in enumerate(node.written):
        inner = (*pointer, str(child.key.value) if child.key else place)
        yield child.entry_start, inner
        yield from _entries(child, inner, source)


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
