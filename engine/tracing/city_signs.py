"""The signs of cities: discs, hexagons and squares, filled or open, with writing in them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dampfross.engine.map import Hex
from dampfross.engine.tracing.overhead import Overhead, planar, tones
from dampfross.engine.tracing.pins import Floats

_RADII = np.arange(0.03, 0.66, 0.03)
_ANGLES = np.pi / 12 * (np.arange(24) + 0.5)
_SMALLEST, _LARGEST = 8, 17
"""Places in `_RADII`."""
_MOST = 100
_FAINTEST = 0.1
_BATCH = 1000


class Sign(NamedTuple):
    at: Hex
    centre: Floats
    radius: float
    strength: float
    profile: Floats
    """Its tones by radius."""


def find_signs(view: Overhead, hexes: Sequence[Hex]) -> list[Sign]:
    """All that may be one, the clearest first."""
    centres = view.centres(hexes)
    corner = 0 if view.layout.pointy else np.pi / 6
    hexagon = 1 / np.cos((_ANGLES + corner + np.pi / 6) % (np.pi / 3) - np.pi / 6)
    square = np.minimum(1 / np.cos((_ANGLES + np.pi / 4) % (np.pi / 2) - np.pi / 4), 1.25)
    shapes = [planar(_RADII[:, None] * it * np.exp(1j * _ANGLES)) for it in (1, hexagon, square)]
    batches = [centres[first : first + _BATCH] for first in range(0, len(hexes), _BATCH)]
    if not batches:
        return []
    rough = np.max(
        [np.concatenate([_judge(view, it, shape)[0] for it in batches]) for shape in shapes], 0
    )
    likely = np.argsort(-rough)[: 3 * _MOST]
    # A sign that was drawn by hand is a little off the middle.
    tries = [(it, shape) for it in planar(0.04 * np.array([0, 1, 1j, -1, -1j])) for shape in shapes]
    judged = [_judge(view, centres[likely] + shift, shape) for shift, shape in tries]
    signs = []
    for n, place in enumerate(likely):
        best = max(range(len(tries)), key=lambda it: judged[it][0][n])
        strength, radius, profile = (it[n] for it in judged[best])
        signs.append(Sign(hexes[place], centres[place] + tries[best][0], radius, strength, profile))
    return sorted((it for it in signs if it.strength > _FAINTEST), key=lambda it: -it.strength)[
        :_MOST
    ]


def likeness(sign: Sign, cities: Sequence[Sign]) -> float:
    """About 1 for a sign like those of some other cities, and 0 for one that is not."""
    others = [it for it in cities if it is not sign]
    # Further out may be a river.
    reach = np.median([it.radius for it in cities] or [0]) + 0.01 >= _RADII
    own, *profiles = (it.profile[:, reach] for it in (sign, *others))
    away = sorted(np.linalg.norm(own - it) / np.linalg.norm(it) for it in profiles)
    return 1 - float(np.mean(away[:3])) if away else 0


def _judge(view: Overhead, centres: Floats, shape: Floats) -> tuple[Floats, Floats, Floats]:
    """For each centre, the strength, radius and profile of the best sign of this shape."""
    tone = tones(view.colours(centres[:, None, None] + shape))
    light = tone[0]
    inner, on, outer = (light[:, _SMALLEST + it : _LARGEST + it] for it in (-3, 0, 3))
    wavering = np.minimum.reduce([light[:, _SMALLEST + it : _LARGEST + it] for it in (-1, 0, 1)])
    rings = np.quantile(np.minimum(inner, outer) - (on + wavering) / 2, 0.3, axis=2)
    # Every hex has the ring of the grid.
    rings -= np.quantile(rings, 0.25, axis=0).clip(0)
    edges = outer - light[:, _SMALLEST - 2 : _LARGEST - 2]
    rims = np.maximum(1.5 * rings, np.quantile(edges, 0.35, axis=2)).clip(0)
    writing = light[:, 1:8].std(axis=(1, 2))
    profile = np.median(tone, axis=3).swapaxes(0, 1)
    profile[:, 0] -= np.quantile(light[:, -2:], 0.7, axis=(1, 2))[:, None]
    profile[:, 1:] *= 2
    profile[:, :, :7] = writing[:, None, None] * np.array([1.5, 0, 0])[:, None]
    innermost = (rims >= 0.85 * rims.max(axis=1, keepdims=True)).argmax(axis=1)
    return np.sqrt(rims.max(axis=1) * writing), _RADII[_SMALLEST + innermost], profile
