"""Looking ahead over several lines, each built where the one before it leaves off."""

from math import exp

import numpy as np

from dampfross.engine.bots import compiled
from dampfross.engine.bots.graph import LEG
from dampfross.engine.bots.planning import LinePlanner, Plan, Position

_HORIZON = 26
"""How many points ahead the search looks."""
_FADING = 20
"""The points after which a gain counts for 1/e, as rivals will have changed the board."""
_CLOSE = 0.7
"""The share of the best ratio that a first line must reach to be looked at."""


def best_first_line(
    planner: LinePlanner, position: Position, plans: list[Plan], points: int, tie_seed: int
) -> Plan:
    """The plan that brings most together with the best ones after it."""
    close = [it for it in plans if it.ratio >= _CLOSE * plans[0].ratio]
    if len(close) == 1:
        return close[0]
    return max(close, key=lambda it: _worth(planner, position, it, points, tie_seed))


def _worth(planner: LinePlanner, position: Position, plan: Plan, points: int, seed: int) -> float:
    worth, begun = 0.0, 0.0
    while True:
        ended = min(begun + plan.points + planner.valuation.overhead, _HORIZON)
        worth += plan.ratio * (exp(-begun / _FADING) - exp(-ended / _FADING))
        if ended == _HORIZON:
            return worth
        position, begun = _after(planner, position, plan), ended
        if not (plans := planner.plans(position, points, seed)):
            return worth
        plan = plans[0]


def _after(planner: LinePlanner, position: Position, plan: Plan) -> Position:
    graph, board = position.graph, planner.state.board
    owners, present, network = graph.owners.copy(), graph.present.copy(), graph.network.copy()
    legs = plan.way.legs[1:]
    links = [leg for leg in legs if leg < board.legs.links]
    built = [leg for leg in legs if leg in board.legs.crossings]
    links += [board.way_back[link] for link in links]
    owners[legs + links] |= graph.team
    spans = graph.spans[~np.isin(graph.spans[:, LEG], built)] if built else graph.spans
    present[[board.far_end[link] for link in links]] |= graph.team
    network[plan.way.hexes] |= graph.team
    burdens = position.burdens.extended(np.array(legs, np.int32), owners, network)
    # The exits that rivals took are closed to a first line only.
    graph = graph._replace(links=planner.search.tables.building, spans=spans)
    return Position(
        graph._replace(owners=owners, present=present, network=network),
        burdens,
        compiled.paths.hexes_on(network, graph.team),
        position.runs,
        position.behind + max(round(plan.points), 1),
        can_wait=True,
    )
