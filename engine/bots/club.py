"""A bot that is another good player in every game."""

from math import inf
from random import Random

from dampfross.engine.bots.graph import Way
from dampfross.engine.bots.planner import PlannerBot
from dampfross.engine.bots.temperaments import members
from dampfross.engine.game import BuildTurn, Game

_FAIR_BUDGET = 5
_STOPGAP_REACH = 10


class ClubBot(PlannerBot):
    """A planner in a style that is drawn by lot. To be quick, it keeps to a plan that holds."""

    steps_for_cap = 500
    half: int | None = None
    """0 or 1 to draw from only one of two halves of the styles, which have none in common."""
    _plan: tuple[object, Way, list[object]] | None = None
    """The game and phase, the way, and the track that lay along it."""
    _content: Game | None = None
    """The game in which nothing more is worth paying cash for."""

    def __init__(self, seat: int, random: Random) -> None:
        super().__init__(seat, random)
        self.temperament, self.style = random.choice(members(self.half))

    def best_way(self, game: Game, turn: BuildTurn) -> Way | None:
        if self._content is game:
            return None
        rest = self._rest_of_plan(game, turn)
        if rest and (rest.prices if turn.on_budget else rest.costs)[1] <= turn.points:
            return rest
        # While the plan waits for a higher roll, another way only takes the points left over.
        planner, reach = self.planner(game, turn.team), _STOPGAP_REACH if rest else inf
        plans = planner.plans(planner.position(), turn.points, self.lot, reach=reach)
        way = plans[0].way if plans else None
        if way and not rest and len(turn.team) == 1:
            self._plan = (game, game.phase), way, _track_along(game, way)
        if not way and not rest and turn.on_budget and turn.points >= _FAIR_BUDGET:
            self._content = game
        return way

    def _rest_of_plan(self, game: Game, turn: BuildTurn) -> Way | None:
        if not self._plan or self._plan[0] != (game, game.phase) or len(turn.team) > 1:
            return None
        _, way, found = self._plan
        network, own = game.state.track.network, 1 << self.seat
        ahead = next((step for step, at in enumerate(way.hexes) if not network[at] & own), 0)
        if not ahead or min(way.costs[ahead:]) < 0:
            return None
        if _track_along(game, way)[ahead:] != found[ahead:]:
            return None
        return Way(
            way.hexes[ahead - 1 :],
            [price - way.prices[ahead - 1] for price in way.prices[ahead - 1 :]],
            [-1, *way.costs[ahead:]],
            [-1, *way.legs[ahead:]],
        )


def _track_along(game: Game, way: Way) -> list[object]:
    """All that the bonuses and fees of each step depend on."""
    track = game.state.track
    return [
        (track.network[at], track.present[at], track.owners[leg])
        for at, leg in zip(way.hexes, way.legs, strict=True)
    ]
