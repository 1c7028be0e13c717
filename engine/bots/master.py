"""The strongest bot."""

from operator import attrgetter

from dampfross.engine.bots.entry_search import EntrySearch
from dampfross.engine.bots.estimates import threats
from dampfross.engine.bots.graph import Way
from dampfross.engine.bots.line_search import best_first_line
from dampfross.engine.bots.planner import PlannerBot
from dampfross.engine.bots.planning import Plan
from dampfross.engine.bots.styles import MASTER
from dampfross.engine.game import BuildTurn, EntryTurn, Game, Joint, Pass, Run
from dampfross.engine.game.routes import plan_entry
from dampfross.engine.rules.values import joint_points

_RATIO = attrgetter("ratio")


class MasterBot(PlannerBot):
    """A planner that was tuned against its like, looks ahead, and plays against the leader."""

    style = MASTER
    tries = 1
    first_lines = 1
    _run: tuple[object, EntrySearch] | None = None

    def propose(self, game: Game) -> Joint | Run | None:
        turn = game.step
        assert turn
        if isinstance(turn, EntryTurn):
            move = self._entry_search(game).best(game.state.entries, turn.waiting, joint=True).move
            return move if move and move.partner else None
        return self._joint_turn(game, turn.partners()) or super().propose(game)

    def best_way(self, game: Game, turn: BuildTurn) -> Way | None:
        planner = self.planner(game, turn.team)
        position, by_end = planner.position(), dict[int, Plan]()
        # Of equally cheap ways to a place, some pass more that is worth having.
        for tie_seed in range(self.lot, self.lot + self.tries):
            for plan in planner.plans(position, turn.points, tie_seed, self.first_lines):
                end = plan.way.hexes[-1]
                by_end[end] = max(by_end.get(end, plan), plan, key=_RATIO)
        plans = sorted(by_end.values(), key=_RATIO, reverse=True)[: self.first_lines]
        if plans and not turn.on_budget:
            return best_first_line(planner, position, plans, turn.points, self.lot).way
        return plans[0].way if plans else None

    def enter(self, game: Game, turn: EntryTurn) -> Run | Pass:
        search = self._entry_search(game)
        if turn.anew:
            return search.best_anew(turn.anew) or Pass(turn.player)
        return search.best(game.state.entries, turn.waiting, joint=False).move or Pass(turn.player)

    def joins_run(self, game: Game, proposal: Run) -> bool:
        state, turn = game.state, game.step
        assert isinstance(turn, EntryTurn)
        offered = plan_entry(state, (state.seat_of(proposal.player), self.seat), proposal)
        return self._entry_search(game).agrees(state.entries, turn.waiting, offered)

    def _entry_search(self, game: Game) -> EntrySearch:
        if not self._run or self._run[0] != (game, game.state.run):
            search = EntrySearch(game, self.seat, self.style.rivalry, self.style.caution)
            self._run = (game, game.state.run), search
        return self._run[1]

    def _joint_turn(self, game: Game, partners: list[int]) -> Joint | None:
        if not self.style.teamwork:
            return None
        mean = game.rules.build.dice.mean

        def worth(team: tuple[int, ...], points: float) -> float:
            planner = self.planner(game, team)
            plans = planner.plans(planner.position(), round(points), self.lot)
            return points * plans[0].ratio if plans else 0

        alone, together = worth((self.seat,), mean), joint_points(round(2 * mean))
        for partner in sorted(partners, key=threats(game.state, self.seat).__getitem__):
            if self.style.teamwork * worth((self.seat, partner), together) > alone:
                return Joint(game.state.names[self.seat], game.state.names[partner])
        return None
