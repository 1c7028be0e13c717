"""Adding to and taking from a list or mapping in brackets, without disturbing its other lines."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from dampfross.engine.files.yaml.source import Source
from dampfross.engine.files.yaml.tree import Node
from dampfross.engine.files.yaml.writing import WIDTH

_COMMA = re.compile(r"\A((?:\s|#.*\n)*+),")
_COMMENTS_ABOVE = re.compile(r"(?:\n *#.*)+\Z")


@dataclass
class _Chunk:
    text: str
    gap: str | None
    """The blanks and comments that follow, without the comma; None to wrap as needed."""


def refill(
    source: Source, node: Node, entries: Sequence[tuple[int | None, str]], *, drop_comments: bool
) -> str:
    """The text of `node` with these entries, each with its old place unless it is new.

    With `drop_comments`, an entry that has its line to itself takes its comments with it.
    """
    text, starts = source.text, [it.entry_start for it in node.written]
    ends = [it.end for it in node.written]
    opening = re.compile(r"[^\[{]*.").match(text, node.start)
    assert opening
    gaps = [text[a:b] for a, b in zip([opening.end(), *ends], [*starts, node.end - 1], strict=True)]
    final_comma = bool(_COMMA.match(gaps[-1]))
    gaps = [_COMMA.sub(r"\1", gap) for gap in gaps]

    lines = [start for start in starts if source.begins_line(start)]
    line = text[source.line_start(node.start) : node.start]
    depth = source.column(lines[-1]) if lines else len(line) - len(line.lstrip(" -")) + 2
    new_line = "\n" + " " * depth
    one_a_line = len(lines) == len(starts) > 0

    pieces = [_Chunk(opening[0], gaps[0])]
    done = 0
    for place, entry in [*entries, (len(starts), "")]:
        last = pieces[-1]
        if place is None:
            comment, feed, rest = (last.gap or "").partition("\n")
            if "#" in comment:
                pieces.append(_Chunk(entry, feed + rest))
                last.gap = comment + new_line
            else:
                pieces.append(_Chunk(entry, last.gap))
                last.gap = new_line if one_a_line else "" if last is pieces[0] else None
            continue
        for gone in range(done, place):
            is_last = gone == len(starts) - 1
            last.gap = _gap_left(last.gap or "", gaps[gone + 1], is_last, drop_comments)
        done = place + 1
        if place < len(starts):
            if last is not pieces[0] and not last.gap:
                last.gap = None
            pieces.append(_Chunk(entry, gaps[done]))

    for piece in pieces[1 : None if final_comma else -1]:
        piece.text += ","
    return _joined(pieces, len(line), new_line) + text[node.end - 1]


def _gap_left(before: str, after: str, is_last: bool, drop_comments: bool) -> str:
    """The gap that is left when the entry between two gaps goes."""
    if "\n" not in after:
        return after if is_last and "#" not in before else before
    if "\n" not in before:
        return after
    above, below = before[: before.rindex("\n")], after[after.index("\n") :]
    if drop_comments:
        return _COMMENTS_ABOVE.sub("", above) + below
    return before + after.lstrip(" ") if after.lstrip(" ").startswith("#") else above + below


def _joined(pieces: list[_Chunk], column: int, new_line: str) -> str:
    parts = []
    for piece, following in pairwise([*pieces, _Chunk("", "")]):
        part = piece.text + (piece.gap or "")
        column = len(part) - part.rindex("\n") - 1 if "\n" in part else column + len(part)
        if piece.gap is None:
            fits = column + len(following.text) + 2 <= WIDTH
            part += " " if fits else new_line
            column = column + 1 if fits else len(new_line) - 1
        parts.append(part)
    return "".join(parts)
