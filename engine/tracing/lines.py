"""Rivers and borders: what is printed along the sides, made into unbroken chains."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from scipy import ndimage, sparse
from scipy.optimize import Bounds, LinearConstraint, milp

from dampfross.engine.map import Corner, Map, Side
from dampfross.engine.map.chains import connected_groups
from dampfross.engine.map.layout import corner_sides
from dampfross.engine.tracing.overhead import Overhead, planar
from dampfross.engine.tracing.pins import Floats, Mask

Evidence: TypeAlias = Mapping[Side, float]
"""From -1, where there is surely no line, to 1."""

_ALONG = np.linspace(-0.21, 0.21, 9)
_ACROSS = np.linspace(-0.33, 0.33, 23)
_FAINTEST = 0.07
_TINGE = 0.17
_RIVER_END, _BORDER_END, _FORK = 1.2, 4, 0.9
"""What a loose end and a fork cost, in sides that are surely there."""
_LEAST_BORDER = 2
_SECONDS = 3
_BATCH = 5000


class Inks(NamedTuple):
    rivers: Evidence
    borders: Evidence


class Chains(NamedTuple):
    sides: list[Side]
    doubtful: list[Side]
    """Those that only close a gap, are left out against the evidence, or lie beyond loose ends."""


def find_inks(map: Map, view: Overhead) -> Inks:
    """Blue is a river and red a border. Failing those, so are thick dark lines, solid or dashed."""
    hexes = filter(map.is_on_board, map.grid)
    sides = [Side(at, it) for at in hexes for it in map.layout.neighbours(at) if it > at]
    sides = [it for it in sides if map.is_on_board(it.b)]
    if not sides:
        return Inks({}, {})
    batches = (sides[first : first + _BATCH] for first in range(0, len(sides), _BATCH))
    across = np.concatenate([_across(view, it) for it in batches], axis=1)
    blue, red, dark = (_ridges(it) for it in (*_unmixed(across[:2]), across[2]))
    is_city = np.array([bool(map.city_at(it.a) or map.city_at(it.b)) for it in sides])
    thick = _evidence(np.quantile(dark, 0.7, axis=1), 1.5 * np.median(dark) + 0.1)
    is_dashed = np.quantile(dark, 0.15, axis=1) < 0.5 * np.quantile(dark, 0.85, axis=1)
    rivers = _evidence(np.quantile(blue, 0.4, axis=1), _FAINTEST)
    borders = _evidence(np.quantile(red, 0.65, axis=1), _FAINTEST)
    is_black = (rivers < 0) & (borders < 0) & ~is_city
    dashed, solid = (np.where(is_black & it, thick, -1) for it in (is_dashed, ~is_dashed))
    rivers, borders = (
        it if (it > 0.5).sum() >= 8 else black for it, black in ((rivers, solid), (borders, dashed))
    )
    # Under a border, a river shows only between the dashes.
    covered = _evidence(np.quantile(blue, 0.8, axis=1), _FAINTEST) + 0.5
    covered = np.maximum(covered, _tinged(across, borders > 0.5))
    rivers = np.where(borders > 0, covered.clip(-0.3, 1), rivers)
    borders = np.where(rivers > 0, borders.clip(-0.6), borders)
    # A city's own sign may hide a line, or look like one.
    rivers, borders = (
        np.where(is_city, it.clip(-0.3, 0.4), it).tolist() for it in (rivers, borders)
    )
    return Inks(dict(zip(sides, rivers, strict=True)), dict(zip(sides, borders, strict=True)))


def river_chains(map: Map, inks: Inks) -> Chains:
    return _chains(map, inks.rivers, _RIVER_END)


def border_chains(map: Map, inks: Inks) -> Chains:
    sides, doubtful = _chains(map, inks.borders, _BORDER_END)
    # Lettering at the board's edge can look like a short one.
    groups = connected_groups(map.layout, sides)
    short = {
        side for it in groups if sum(inks.borders[own] for own in it) < _LEAST_BORDER for side in it
    }
    sides = [it for it in sides if it not in short]
    doubtful = [it for it in doubtful if it not in short]
    return Chains(sides, list(dict.fromkeys([*doubtful, *ways_on(map, sides)])))


def ways_on(map: Map, border: Sequence[Side]) -> list[Side]:
    """The sides along which it might go on from its loose ends."""
    ends = {corner: it[0] for corner, it in _by_corner(map, border).items() if len(it) == 1}
    inland = (corner for corner in ends if _is_inland(map, corner))
    return [it for corner in inland for it in corner_sides(corner) if it != ends[corner]]


def _across(view: Overhead, sides: list[Side]) -> Floats:
    """Two hues and the darkness, by side, place along it and place across it."""
    one, other = (view.centres(it) @ (1, 1j) for it in zip(*sides, strict=True))
    offsets = (other - one)[:, None, None] * (_ACROSS + 1j * _ALONG[:, None])
    colours = view.colours(planar((one + other)[:, None, None] / 2 + offsets))
    red, green, blue = np.log(ndimage.uniform_filter1d(colours, 3, axis=3) + 30)
    return np.array([red - green, blue - green, -(red + green + blue) / 3])


def _ridges(inks: Floats) -> Floats:
    """By side and place along it: how far the side stands out from the ground on either hand."""
    ground = np.maximum(*(np.median(it, axis=(1, 2)) for it in (inks[..., :5], inks[..., -5:])))
    ridges: Floats = inks[..., 7:-7].max(axis=2) - ground[:, None]
    return ridges


def _tinged(across: Floats, is_border: Mask) -> Floats:
    """Evidence of a river beneath a solid border, which it makes bluer and darker."""
    if not is_border.any():
        return np.full(len(is_border), -1.0)
    shade = (across[1] + across[2] - across[0]).mean(axis=1)
    tinge = shade[:, 8:-8].mean(axis=1) - (shade[:, :5] + shade[:, -5:]).mean(axis=1) / 2
    more = tinge - np.quantile(tinge[is_border], 0.2)
    evidence: Floats = np.log((more / _TINGE).clip(0.01))
    return evidence


def _unmixed(hues: Floats) -> Floats:
    """How much blue ink and how much red there is. Where a border runs in a river, each takes
    from the other's hue, so that is given back.
    """
    # On coloured ground a black line would count as the opposite colour, but for the clipping.
    inks, signs = np.array([hues[1] - hues[0], hues[0]]), hues.clip(0)
    unmixed = inks.copy()
    for ink in range(2):
        other = np.argsort(np.median(_ridges(inks[1 - ink].clip(0)), axis=1))[-12:]
        taken, sign = (it[ink, other, :, 10:-10].mean() for it in (-inks, signs))
        unmixed[ink] += 0.85 * (taken / (sign + 0.05)).clip(0, 1) * signs[ink]
    return unmixed.clip(0)


def _evidence(strengths: Floats, faintest: float) -> Floats:
    """Halfway to the strongest lines is where doubt is greatest."""
    usual = np.median(strengths).clip(0)
    strong = np.sort(strengths)[-24:].mean() - usual
    middle = max(0.3 * strong, faintest)
    evidence: Floats = np.log(((strengths - usual) / middle).clip(0.01)).clip(-1, 1)
    return evidence


def _chains(map: Map, evidence: Evidence, end_cost: float) -> Chains:
    """The sides with the most evidence, less what their loose ends and forks cost."""
    ashore = {
        side: it for side, it in evidence.items() if map.is_land(side.a) and map.is_land(side.b)
    }
    near = {side for side, it in ashore.items() if it > 0}
    for _ in range(3):
        near |= ashore.keys() & {
            it for corner in _by_corner(map, sorted(near)) for it in corner_sides(corner)
        }
    if not (sides := sorted(near)):
        return Chains([], [])
    places = {side: n for n, side in enumerate(sides)}
    costs = [-ashore[it] for it in sides]
    rows: list[tuple[dict[int, int], int]] = []
    for corner, meeting in _by_corner(map, sides).items():
        own, end, fork = [places[it] for it in meeting], len(costs), len(costs) + 1
        costs += [end_cost if _is_inland(map, corner) else 0.3, _FORK]
        rows += [(dict.fromkeys([*own, end], -1) | {it: 1}, 0) for it in own]
        rows.append((dict.fromkeys(own, 1) | {fork: -1}, 2))
    entries = [(it, n, place) for n, (row, _) in enumerate(rows) for place, it in row.items()]
    values, *where = zip(*entries, strict=True)
    matrix = sparse.coo_array((values, np.array(where, np.int32)), (len(rows), len(costs)))
    best = milp(
        costs,
        integrality=np.arange(len(costs)) < len(sides),
        bounds=Bounds(0, 1),
        constraints=LinearConstraint(matrix, ub=[most for _, most in rows]),
        options={"time_limit": _SECONDS},
    ).x
    chosen = [it for it in sides if best is not None and best[places[it]] > 0.5]
    beside = {it for corner in _by_corner(map, chosen) for it in corner_sides(corner)} & near
    doubtful = [it for it in chosen if ashore[it] < -0.35]
    return Chains(chosen, doubtful + sorted(it for it in beside - set(chosen) if ashore[it] > 0.6))


def _by_corner(map: Map, sides: Sequence[Side]) -> dict[Corner, list[Side]]:
    meeting = defaultdict(list)
    for side in sides:
        for corner in map.layout.side_corners(side):
            meeting[corner].append(side)
    return meeting


def _is_inland(map: Map, corner: Corner) -> bool:
    return all(map.is_land(at) for at in corner)
