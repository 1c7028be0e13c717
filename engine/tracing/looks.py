"""Grouping hexes by their looks, and guessing what terrain each look is."""

from collections.abc import Collection, Sequence

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from dampfross.engine.map import LAKE, MOUNTAIN, PLAIN, Terrain
from dampfross.engine.messages import tr
from dampfross.engine.tracing.features import (
    BLUE,
    BLUE_INK,
    COARSE,
    FINE,
    GREEN,
    LEVEL,
    LIGHT,
    SCALES,
    Features,
)
from dampfross.engine.tracing.pins import Floats, Ints

MOST_LOOKS = 16
_ALIKE = 3.0
"""In units of `SCALES`."""
_EVEN = 1.2
_MOST_HEXES = 3000


def forest() -> Terrain:
    return Terrain(tr("forest"), "f", "#6a9a58")


def find_looks(
    features: Features, known: Sequence[Ints] = (), marked: Collection[int] = ()
) -> list[Ints]:
    """For each look beyond the `known` ones, some hexes that have it. The commonest come first.

    A look needs a few hexes, unless it is blue or one of them is `marked`.
    """
    medians, (spots, hidden, neighbours, _) = features.medians, features
    shares = hidden.mean(axis=1)
    clear = np.flatnonzero(shares <= max(0.1, np.median(shares)))
    clear = clear[:: len(clear) // _MOST_HEXES + 1]
    if len(clear) < 2:
        return [] if known else [clear]
    tree, looks, usual = linkage(medians[clear], "average"), list(known), np.median(medians, axis=0)
    is_explained = np.zeros(hidden.shape, bool)

    def explain(hexes: Ints) -> None:
        is_explained[np.linalg.norm(spots - np.median(medians[hexes], 0), axis=2) < _ALIKE] = True

    def is_terrain(hexes: Ints, alike: float) -> bool:
        """Terrain fills its hexes evenly or comes in patches. Lettering does neither."""
        middle = np.median(medians[hexes], axis=0)
        is_even = np.median(spots[hexes][..., [LIGHT, COARSE]].std(axis=1).max(axis=1)) < _EVEN
        if _is_blue(middle * SCALES, usual * SCALES) and (is_even or middle[BLUE_INK] > 3):
            return True
        is_alike = np.linalg.norm(medians - middle, axis=1) < alike
        company = (is_alike[neighbours[hexes]] & (neighbours[hexes] != hexes[:, None])).sum(axis=1)
        return bool(len(hexes) >= 3 and is_even) or (len(hexes) >= 10 and company.mean() > 2.3)

    for hexes in known:
        explain(hexes)
    # Hexes with drawings in them, such as peaks, differ more among themselves.
    for alike in (_ALIKE, 1.5 * _ALIKE):
        labels = fcluster(tree, alike, "distance")
        groups = (clear[labels == it] for it in np.unique(labels))
        for hexes in sorted(groups, key=len, reverse=True):
            is_new = is_explained[hexes].mean() < 0.3 and not any(
                np.isin(it, hexes).any() for it in looks
            )
            if not looks or (
                is_new and (is_terrain(hexes, alike) or any(it in marked for it in hexes))
            ):
                looks.append(hexes)
                explain(hexes)
    return looks[len(known) : MOST_LOOKS]


def guess_terrains(means: Floats, shares: Floats, blue_rims: Floats) -> list[Terrain]:
    """All water is lake here. `blue_rims` is the share of each look's outline that is blue."""
    looks = means * SCALES
    warmest = looks[np.where(shares > 0.1, looks[:, BLUE], np.inf).argmin()]
    is_water = [_is_blue(it, np.zeros_like(it)) or _is_blue(it, warmest) for it in looks]
    blankness = looks[:, LIGHT] - 0.3 * looks[:, FINE] - 0.3 * looks[:, COARSE]
    plain = looks[(blankness + 0.2 * np.log(shares + 1e-3) - 5 * np.array(is_water)).argmax()]

    is_patterned = (looks - plain)[:, [FINE, COARSE]].max(axis=1) > 0.45
    # Where mountains are drawn, a darker patch is a tint or a shadow.
    are_drawn = (is_patterned & ~np.array(is_water) & (shares > 0.05)).any()

    def guess(look: Floats, is_patterned: bool, blue_rim: float) -> Terrain:
        more = look - plain
        if _is_blue(look, plain) or blue_rim > 0.6 or (is_patterned and look[LEVEL] > 0.55):
            return LAKE
        if more[GREEN] > 0.15 and more[LIGHT] < -0.1:
            return forest()
        is_darker = more[LIGHT] < -0.11 or more[GREEN] < -0.09 or more[BLUE] < -0.2
        return MOUNTAIN if is_patterned or (is_darker and not are_drawn) else PLAIN

    return list(map(guess, looks, is_patterned, blue_rims))


def _is_blue(look: Floats, plain: Floats) -> bool:
    is_bluer = look[BLUE] > max(0.03, plain[BLUE] + 0.15) and look[GREEN] < look[BLUE]
    # On yellowed paper, or in lamplight, blue comes out as teal.
    more = look - plain
    is_teal = more[BLUE] > 0.24 and 0 < more[GREEN] < more[BLUE] / 2 and more[LIGHT] < 0
    is_teal &= look[BLUE] > -0.12
    return bool(is_bluer or is_teal or look[BLUE_INK] > 0.35)
