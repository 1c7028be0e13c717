"""The strongest bot."""

from dampfross.engine.bots.entry_search import EntrySearch
from dampfross.engine.bots.graph import Way
from dampfross.engine.bots.line_search import best_first_line
from dampfross.engine.bots.planner import PlannerBot
from dampfross.engine.bots.styles import MASTER
from dampfross.engine.game import BuildTurn, EntryTurn, Game, Joint, Pass, Run
from dampfross.engine.game.routes import plan_entry

_FIRST_LINES = 4


class MasterBot(PlannerBot):
    """A planner that was tuned against its like, looks ahead, and plays against the leader."""

    style = MASTER
    _run: tuple[object, EntrySearch] | None = None

    def propose(self, game: Game) -> Joint | Run | None:
        turn = game.step
        if isinstance(turn, EntryTurn):
            move = self._entry_search(game).best(game.state.entries, turn.waiting, joint=True).move
            return move if move and move.partner else None
        return super().propose(game)

    def best_way(self, game: Game, turn: BuildTurn) -> Way | None:
        planner = self.planner(game, turn.team)
        position = planner.position()
        plans = planner.plans(position, turn.points, self.lot, _FIRST_LINES)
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
