"""A map's file in the form that the program writes, with the author's comments and notes."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator

from dampfross.engine.checks import Pointer
from dampfross.engine.files.map_reading import read_map
from dampfross.engine.files.map_writing import map_data, map_text
from dampfross.engine.files.yaml.parsing import parse
from dampfross.engine.files.yaml.source import Source, with_notes
from dampfross.engine.files.yaml.tree import Node, Tree
from dampfross.engine.files.yaml.writing import Writer
from dampfross.engine.map import Map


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
            line = _line_of(tidy, entries[place][1])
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


def _line_of(tree: Tree, pointer: Pointer) -> int:
    """Counted from 0. A value that tidying dropped leaves its comments to the one around it."""
    node = tree.root
    for step in pointer:
        if isinstance(step, int) and isinstance(node.value, list) and step < len(node.value):
            node = node.value[step]
        elif isinstance(step, str) and (child := node.get(step)):
            node = child
        else:
            break
    return tree.line_at(node.entry_start) - 1
