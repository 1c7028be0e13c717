"""A bot that is another good player in every game."""

from random import Random

from dampfross.engine.bots.graph import Way
from dampfross.engine.bots.greedy import GreedyBot
from dampfross.engine.bots.planner import PlannerBot
from dampfross.engine.bots.temperaments import members
from dampfross.engine.game import BuildTurn, Game

_FAIR_BUDGET = 5
_STOPGAP_REACH = 10


class ClubBot(PlannerBot):
    """A planner in a style that is drawn by lot.

    To be quick, it keeps to a plan while that holds, and tries fewer routes for a run.
    """

    weightings = GreedyBot.weightings
    enter = GreedyBot.enter
    half: int | None = None
    """0 or 1 to draw from only one of two halves of the styles, which have none in common."""
    _plan: tuple[object, Way, list[object]] | None = None
    """The game and phase, the way, and what it counted on."""
    _content: Game | None = None
    """The game in which nothing more is worth paying cash for."""

    def __init__(self, seat: int, random: Random) -> None:
        super().__init__(seat, random)
        self.temperament, self.style = random.choice(members(self.half))

    def best_way(self, game: Game, turn: BuildTurn) -> Way | None:
        if self._content is game:
            return None
        if len(turn.team) > 1 or not game.state.track.hexes_of[self.seat]:
            return super().best_way(game, turn)
        way = self.awaited_way(game, turn)
        if not way or way.costs[1] < 0 or _first_charge(turn, way) <= turn.points:
            return way
        # While the plan waits for a higher roll, a short way takes the points left over.
        planner = self.planner(game, turn.team)
        plans = planner.plans(
            planner.position(fresh=False), turn.points, self.lot, reach=_STOPGAP_REACH
        )
        return plans[0].way if plans else None

    def awaited_way(self, game: Game, turn: BuildTurn) -> Way | None:
        return self._rest_of_plan(game, turn) or self._new_plan(game, turn)

    def _new_plan(self, game: Game, turn: BuildTurn) -> Way | None:
        planner = self.planner(game, turn.team)
        position = planner.position()._replace(can_wait=not turn.on_budget)
        for plan in planner.plans(position, turn.points, self.lot):
            self._plan = (game, game.phase), plan.way, _counted_on(turn, plan.way, 0)
            return plan.way
        if turn.on_budget and turn.points >= _FAIR_BUDGET and not game.rules.runs.deck:
            self._content = game
        return None

    def _rest_of_plan(self, game: Game, turn: BuildTurn) -> Way | None:
        if not self._plan or self._plan[0] != (game, game.phase):
            return None
        _, way, counted_on = self._plan
        (hexes, prices, costs, legs), network, own = way, game.state.track.network, 1 << self.seat
        ahead = next((step for step, at in enumerate(hexes) if not network[at] & own), 0)
        if (
            not ahead
            or min(costs[ahead:]) < 0
            or _counted_on(turn, way, ahead) != counted_on[ahead:]
        ):
            return None
        prices = [price - prices[ahead - 1] for price in prices[ahead - 1 :]]
        return Way(hexes[ahead - 1 :], prices, [-1, *costs[ahead:]], [-1, *legs[ahead:]])


def _first_charge(turn: BuildTurn, way: Way) -> int:
    return way.prices[1] if turn.on_budget else way.costs[1]


def _counted_on(turn: BuildTurn, way: Way, first: int) -> list[object]:
    """By step, what would change a plan. A rival who merely crosses it matters only on a budget."""
    track, minded = turn.state.track, -1 if turn.on_budget else 1 << turn.seat
    city_of, unlinked = turn.state.board.first_hex.get, track.unlinked
    return [
        (track.network[at] & minded, city_of(at) in unlinked, track.owners[leg])
        for at, leg in zip(way.hexes[first:], way.legs[first:], strict=True)
    ]
