"""The race for a crossing, in which all but the first to finish lose their points."""

from math import exp

from dampfross.engine.bots.graph import LEG, POINTS, Ints
from dampfross.engine.bots.styles import Style
from dampfross.engine.game.board import CrossingLeg
from dampfross.engine.game.crossings import ends_reached
from dampfross.engine.game.state import State

_HOPELESS = 0.2
_PRESSING_ON = 0.95
"""How likely a rival is to go on with a crossing that they have begun."""
_BEGINNING = 0.3
"""How likely one is to begin, as a share of their interest in a city, if they are at an end."""


def chance_to_finish(state: State, seat: int, crossing: CrossingLeg, style: Style) -> float:
    """That a player who goes for it is the first."""
    track, chance = state.track, 1.0
    ours = track.missing(crossing, seat)
    for rival in range(len(state.names)):
        if rival != seat and ends_reached(state, rival, crossing):
            begun = (crossing.leg, rival) in track.work
            interest = _PRESSING_ON if begun else _BEGINNING * style.rivals_interest
            lead = track.missing(crossing, rival) + style.head_start - ours
            chance *= 1 - interest / (1 + exp(min(lead / style.spread, 50)))
    return chance


def contested(state: State, seat: int, spans: Ints, style: Style, points: int) -> Ints:
    """The table of spans, with each crossing as much dearer as it is likely to be lost.

    One that the `points` of this turn finish is safe, and a hopeless one is left out.
    """
    spans, kept = spans.copy(), []
    for row, span in enumerate(spans):
        crossing, chance = state.board.spans[span[LEG]], 1.0
        if isinstance(crossing, CrossingLeg) and not (
            span[POINTS] <= points and ends_reached(state, seat, crossing)
        ):
            chance = chance_to_finish(state, seat, crossing, style) if span[POINTS] else 1
        if chance > _HOPELESS:
            span[POINTS] = round(span[POINTS] / chance)
            kept.append(row)
    return spans[kept]
