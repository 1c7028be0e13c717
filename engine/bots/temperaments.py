"""The family of styles that the club draws from, in four temperaments."""

from functools import cache
from random import Random

from dampfross.engine.bots.styles import PLANNER, SHORT_SIGHTED, Style, with_values
from dampfross.engine.messages import trc

_OF_EACH = 16
_ANYONE = {
    "building.fees": (0.9, 1.7),
    "building.whim": (0.03, 0.15),
    "running.reach": (14, 24),
    "running.least_ratio": (0.05, 0.3),
    "running.fees": (1, 1.7),
    "running.whim": (0.03, 0.15),
    "early": (0.6, 1),
    "centrality": (0, 2),
    "rivals_interest": (0.6, 0.9),
    "head_start": (1, 4),
    "queue": (0, 1.5),
    "heading": (0, 0.5),
    "caution": (-0.5, 0.7),
}
TEMPERAMENTS = {
    "steady": {
        "building.reach": (17, 25),
        "building.overhead": (1.5, 3),
        "building.horizon": (0.7, 1.1),
        "building.bonus": (1.1, 1.7),
        "building.outlook": (0.3, 1),
    },
    "short-sighted": {
        "building.reach": (11, 17),
        "building.overhead": (0.7, 1.5),
        "building.horizon": (0.5, 1),
        "building.bonus": (1.2, 2),
        "building.outlook": (0.2, 0.8),
    },
    "far-sighted": {
        "building.reach": (20, 30),
        "building.overhead": (3, 5),
        "building.horizon": (0.9, 1.3),
        "building.earnings": (0.3, 0.5),
        "building.bonus": (1.2, 1.8),
        "building.outlook": (0.8, 1.8),
    },
    "competitive": {
        "building.reach": (13, 21),
        "building.overhead": (1, 2.5),
        "building.horizon": (0.4, 0.7),
        "building.bonus": (1.8, 2.8),
        "building.patience": (0.4, 0.9),
        "building.outlook": (0.8, 1.8),
        "building.spite": (0.2, 1),
    },
}
"""The ranges of the figures that set each apart, named as by `styles.flattened`."""
_FOUNDERS = {"steady": [PLANNER], "short-sighted": [SHORT_SIGHTED]}


def temperament_title(key: str) -> str:
    return {
        "steady": trc("temperament", "Steady"),
        "short-sighted": trc("temperament", "Short-sighted"),
        "far-sighted": trc("temperament", "Far-sighted"),
        "competitive": trc("temperament", "Competitive"),
    }[key]


@cache
def members(half: int | None = None) -> list[tuple[str, Style]]:
    """Every style with its temperament, or those of half 0 or half 1."""
    family = []
    for key, ranges in TEMPERAMENTS.items():
        lot, styles = Random(key), [*_FOUNDERS.get(key, [])]
        while len(styles) < _OF_EACH:
            values = {name: round(lot.uniform(*it), 2) for name, it in (_ANYONE | ranges).items()}
            styles.append(with_values(PLANNER, values))
        family += [(key, it) for it in styles]
    return family if half is None else family[half::2]
