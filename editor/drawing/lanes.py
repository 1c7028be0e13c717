"""Where on a shared link each line runs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import TypeAlias

from dampfross.engine.map import Hex, Layout, Side

Line: TypeAlias = tuple[str, ...]
"""A line by its colours: one, or two for a joint line."""
Way: TypeAlias = tuple[Hex, Hex]
"""A link with a direction."""


def arrange_lanes(layout: Layout, lines: Mapping[Side, tuple[Line, ...]]) -> dict[Way, list[Line]]:
    """Give each link a direction, and order its lines from left to right.

    Shared links that touch agree on both, so that lines keep their side. A line that branches
    off to the left gets a lane on the left, which saves a crossing.
    """
    links_at: dict[Hex, list[Side]] = defaultdict(list)
    for link in sorted(lines):
        links_at[link.a].append(link)
        links_at[link.b].append(link)
    lanes = {(link.a, link.b): list(on) for link, on in lines.items() if len(on) == 1}
    for stretch in _shared_stretches(lines, links_at):
        pull: dict[Line, float] = defaultdict(float)
        for way in stretch:
            (ax, ay), (bx, by) = map(layout.centre, way)
            shared = lines[Side.between(*way)]
            for at in way:
                for branch in links_at[at]:
                    if set(shared) <= set(lines[branch]):
                        continue
                    x, y = layout.centre(branch.b if branch.a == at else branch.a)
                    for line in lines[branch]:
                        pull[line] += round((bx - ax) * (y - ay) - (by - ay) * (x - ax), 3)
        for way in stretch:
            ranked = sorted((round(pull[line], 2), line) for line in lines[Side.between(*way)])
            lanes[way] = [line for _, line in ranked]
    return lanes


def _shared_stretches(
    lines: Mapping[Side, tuple[Line, ...]], links_at: Mapping[Hex, list[Side]]
) -> Iterator[list[Way]]:
    """The groups of touching shared links, each link leading on from the one before."""
    left = {link for link, on in lines.items() if len(on) > 1}
    for first in sorted(left):
        if first not in left:
            continue
        left.remove(first)
        stretch = [(first.a, first.b)]
        ends = [(first.a, False), (first.b, True)]
        while ends:
            at, onward = ends.pop()
            for link in links_at[at]:
                if link in left:
                    left.remove(link)
                    other = link.b if link.a == at else link.a
                    stretch.append((at, other) if onward else (other, at))
                    ends.append((other, onward))
        yield stretch
