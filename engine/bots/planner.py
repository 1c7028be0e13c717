"""A bot that builds for the runs to come."""

from collections.abc import Sequence

from dampfross.engine.bots.capped import route_within_cap
from dampfross.engine.bots.estimates import runs_left
from dampfross.engine.bots.graph import Way
from dampfross.engine.bots.greedy import GreedyBot
from dampfross.engine.bots.planning import LinePlanner
from dampfross.engine.bots.project import Project, end_turn
from dampfross.engine.bots.router import BALANCED, CHEAPEST, FASTEST, Weights, router_in
from dampfross.engine.game import BuildTurn, Done, EntryTurn, Game, Joint, Move, Pass, Run
from dampfross.engine.game.routes import plan_entry
from dampfross.engine.game.track import Team


class PlannerBot(GreedyBot):
    """Builds what brings most in bonuses, prizes and fares for what it takes.

    Where nothing near is worth having, it goes on as greedy would, so that the phase ends.
    """

    weightings: Sequence[Weights] = FASTEST, BALANCED, CHEAPEST
    _planners: tuple[object, dict[Team, LinePlanner]] = None, {}

    def propose(self, game: Game) -> Joint | Run | None:
        if isinstance(game.step, EntryTurn):
            return self.joint_run(game, game.step)
        return super().propose(game)

    def enter(self, game: Game, turn: EntryTurn) -> Run | Pass:
        move = super().enter(game, turn)
        if isinstance(move, Pass) and turn.anew:
            within = route_within_cap(game, turn.team, router_in(game).at_stake * 3 // 4)
            entry = within and plan_entry(game.state, turn.team, within)
            field, _ = self.survey(game, turn)
            if within and entry and field.gain(turn.team, entry.length, entry.fare) > 0:
                return within
        return move

    def build(self, game: Game, turn: BuildTurn) -> Move:
        project, unlinked = self.project, game.state.track.unlinked
        if (
            project
            and project.turn is turn
            and not project.is_finished
            and (move := project.advance())
        ):
            return move
        # Points that the best way cannot use go to the next best, so the search is made anew.
        self.project = None
        if self._saves(game, turn):
            return Done(turn.player)
        pays = unlinked or game.rules.payments or runs_left(game.state) >= 1
        if pays and (turn.points or turn.ferries_for_sale()):
            if way := self.best_way(game, turn):
                self.project = Project(turn, way)
                if move := self.project.advance():
                    return move
            if unlinked and not turn.on_budget:
                self.project = None
                if not isinstance(fallback := super().build(game, turn), Done):
                    return fallback
        return end_turn(turn, close=True)

    def best_way(self, game: Game, turn: BuildTurn) -> Way | None:
        planner = self.planner(game, turn.team)
        plans = planner.plans(planner.position(), turn.points, self.lot)
        return plans[0].way if plans else None

    def awaited_way(self, game: Game, turn: BuildTurn) -> Way | None:
        """The best way, even if its first link has to wait for a later roll."""
        planner = self.planner(game, turn.team)
        plans = planner.plans(planner.position()._replace(can_wait=True), turn.points, self.lot)
        return plans[0].way if plans else None

    def _saves(self, game: Game, turn: BuildTurn) -> bool:
        """Whether the points do more towards a dear link next turn than on a stopgap now."""
        if not (0 < turn.points <= turn.can_carry and game.state.track.hexes_of[self.seat]):
            return False
        way = self.awaited_way(game, turn)
        return bool(way and way.costs[1] > turn.points)

    def planner(self, game: Game, team: Team) -> LinePlanner:
        if self._planners[0] != (game, game.phase):
            self._planners = (game, game.phase), {}
        planners = self._planners[1]
        if team not in planners:
            planners[team] = LinePlanner(game, team, self.style, self.random)
        return planners[team]
