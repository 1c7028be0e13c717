"""The things that good players differ in. The defaults are the planner's."""

from collections.abc import Mapping
from typing import Any, NamedTuple

_PHASES = "building", "running"


class Valuation(NamedTuple):
    """How a player values new track in one phase. Sums are in cash, burdens in points."""

    reach: float = 28
    """In links on the plain: how far from their network they look."""
    overhead: float = 2.5
    """Is added to what each way takes, so that scraps do not always look best."""
    least_ratio: float = 0.2
    """What a way must bring for each point that it takes."""
    horizon: float = 1
    """The share of the runs left that they count on."""
    crooked: float = 1.3
    """How much longer than a straight line track is taken to be where there is none yet."""

    best_gain: float = 0.75
    """What a run on good track of one's own brings, as a share of the first prize."""
    gain_per_burden: float = 0.75
    earnings: float = 0.35
    """The fares that a line earns from rivals, for each unit of burden that it saves its owner."""
    tolls: float = 0
    """More of those where a rival is well enough served to run, and so to pay."""
    over_best: float = 0
    """For each unit of burden by which one closes on the best rival's route, or passes it."""
    over_second: float = 0
    lead: float = 6
    """How far behind a rival's route that begins to count."""
    width: float = 12
    """For how many units it counts."""
    hopeless: float = 30
    """The burden beyond a good route's at which nobody runs."""

    bonus: float = 1
    patience: float = 0
    """How much less a bonus counts if it can as well be had later."""
    outlook: float = 0
    """The share of a bonus that coming near its city is worth."""
    outlook_range: float = 8
    fees: float = 1
    spite: float = 0
    """How much more a fee hurts if it goes to the likely winner."""
    whim: float = 0.001
    """Among plans that differ by less than this share, the lot decides."""


class Style(NamedTuple):
    """All that sets one planning bot apart from another."""

    building: Valuation = Valuation()
    running: Valuation = Valuation(least_ratio=0.1, crooked=2.0)
    early: float = 1
    """How much the runs count while all cities are unlinked."""
    fare_burden: float = 1.5
    """The length that a train would as soon run as pay one fare."""
    waiting: float = 0.25
    """The share of a roll that is too small for a dear link which finds no other good use."""
    cash_per_point: float = 2
    """The fees that they would as soon pay as spend a point."""
    centrality: float = 0
    """How much it matters that the start city is near to all others."""
    territory: float = 0
    """If set, they start where they can get first to most cities. Smaller leads are unsure."""

    rivals_interest: float = 0.75
    """How likely a rival is to go for a given city."""
    head_start: float = 2
    """The points by which one expects to lead in a race for a city."""
    spread: float = 3
    """By how many points that race may turn out otherwise."""
    queue: float = 0
    """The points by which each city that is nearer to a rival delays them."""
    heading: float = 0
    """How much a rival is delayed for each point that a city is further from their last link."""

    caution: float = 0
    """What a run must be expected to bring."""
    rivalry: float = 0
    """How much a rival's gain in a run counts as one's own loss."""


def flattened(style: Style) -> dict[str, float]:
    """All figures of a style, those of a phase under names such as `building.reach`."""
    values = style._asdict()
    for phase in _PHASES:
        values |= {f"{phase}.{name}": it for name, it in values.pop(phase)._asdict().items()}
    return values


def with_values(style: Style, values: Mapping[str, float]) -> Style:
    """A style with some figures changed, named as by `flattened`."""
    merged: dict[str, Any] = flattened(style) | dict(values)
    for phase in _PHASES:
        merged[phase] = Valuation(*(merged.pop(f"{phase}.{name}") for name in Valuation._fields))
    return Style(**merged)


PLANNER = Style()
SHORT_SIGHTED = Style(Valuation(reach=16, overhead=1))
MASTER = Style(
    Valuation(
        reach=24.3, overhead=1.44, least_ratio=0.1, horizon=0.54, crooked=1.0, best_gain=0.67,
        gain_per_burden=0.82, earnings=0.26, tolls=0.08, over_best=0.17, lead=4.31, width=11.67,
        hopeless=30.1, bonus=2.16, patience=0.6, outlook=1.46, outlook_range=9.68, fees=1.38,
        spite=0.45,
    ),
    Valuation(
        reach=23.5, overhead=1.98, least_ratio=0.08, horizon=1.06, crooked=1.96, best_gain=0.71,
        gain_per_burden=0.98, earnings=0.25, tolls=0.09, over_best=0.01, over_second=0.18,
        fees=1.62,
    ),
    early=0.67, fare_burden=1.49, waiting=0.11, cash_per_point=1.55, territory=5,
    rivals_interest=0.81, head_start=3.1, spread=2.35, queue=1.04, heading=0.3, caution=-0.44,
    rivalry=1,
)  # fmt: skip
"""As `tools.tune` found it. That deals the starts, and so leaves `territory` alone."""
