"""Where a new line would join two parts of a player's own network."""

import numpy as np

from dampfross.engine.bots.compiled.burdens import short
from dampfross.engine.bots.compiled.jit import compiled
from dampfross.engine.bots.compiled.paths import index, int64, way_in
from dampfross.engine.bots.graph import (
    BEFORE,
    FAR_END,
    NEAR_END,
    POINTS,
    UNREACHED,
    WEIGHT,
    Burdens,
    Graph,
    Ints,
)

_LEAST_SAVING = 8
_MOST_SHORTCUTS = 16


@compiled(fastmath=True)
def find_shortcuts(graph: Graph, tree: Ints, burdens: Burdens, reach: float) -> Ints:
    """Links, as (hex, hex), at which two ways from far-apart points of a network meet."""
    links, charges, _, owners, present = graph[:5]
    roots, near, count = np.empty(len(present), np.int32), np.empty(len(present), np.int32), 0
    for at in range(len(present)):
        roots[at] = -1
        if tree[WEIGHT, at] <= reach:
            root, near[count], count = at, at, count + 1
            while root >= at and tree[BEFORE, index(root)] >= 0:
                root = tree[BEFORE, index(root)]
            roots[at] = roots[root] if root < at else root
    found, merits = np.empty((_MOST_SHORTCUTS, 2), np.int32), np.zeros(_MOST_SHORTCUTS, np.float32)
    for n in range(6 * count):
        here = near[index(n) // index(6)]
        link = 6 * here + int64(index(n) % index(6))
        there = links[index(link), FAR_END]
        # Ways from neighbouring hexes of a line meet all the time, and save nothing.
        if roots[there] <= roots[index(here)] + 1 or links[link, POINTS] < 0:
            continue
        if (
            charges[0, owners[link], present[there]] < 0
            or links[6 * there + (link + 3) % 6, POINTS] < 0
        ):
            continue
        apart = short(0)
        for place in range(burdens.shape[1]):
            one, other = burdens[index(roots[here]), place], burdens[index(roots[there]), place]
            apart = max(apart, short(abs(one - other)))
        # One for each part of the network, so that they are not all the same shortcut.
        slot = (roots[here] // 3 * 7 + roots[there] // 3) % _MOST_SHORTCUTS
        merit = apart / (tree[WEIGHT, here] + tree[WEIGHT, there] + links[link, POINTS] + 1)
        if apart >= _LEAST_SAVING and merit > merits[slot]:
            merits[slot], found[slot, 0], found[slot, 1] = merit, here, there
    for slot in range(_MOST_SHORTCUTS):
        found[slot, 0] = found[slot, 0] if merits[slot] else -1
    return found


@compiled(inline="always")
def way_across(tree: Ints, here: int, there: int) -> Ints:
    """The hexes from the network out to `here`, and from `there` back to it."""
    out, back = way_in(tree, int64(here)), way_in(tree, int64(there))
    hexes = np.empty(len(out) + len(back), np.int32)
    for step in range(len(hexes)):
        hexes[step] = out[step] if step < len(out) else back[len(hexes) - 1 - step]
    return hexes


@compiled()
def way_over(tree: Ints, span: Ints, onward: bool) -> Ints:
    """The hexes out to a span and over it, and `onward` back to the network; or none."""
    near, far = int64(span[NEAR_END]), int64(span[FAR_END])
    out, back = way_in(tree, near), way_in(tree, far)
    if tree[WEIGHT, near] == UNREACHED:
        return out[:0]
    if onward:
        apart = out[0] != back[0] and len(back) > 1
        return way_across(tree, near, far) if apart else out[:0]
    hexes = np.empty(len(out) + 1, np.int32)
    for step in range(len(out)):
        if out[step] == far:
            return out[:0]
        hexes[step] = out[step]
    hexes[-1] = far
    return hexes
