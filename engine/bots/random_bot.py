"""A bot without a plan, to measure the others against."""

from contextlib import suppress

from dampfross.engine.bots.bot import Bot
from dampfross.engine.bots.offers import run_along
from dampfross.engine.bots.router import BALANCED, router_in
from dampfross.engine.game import (
    Build,
    BuildCrossing,
    BuildTurn,
    Buy,
    Close,
    Done,
    EntryTurn,
    Game,
    IllegalMoveError,
    Joint,
    Move,
    Pass,
    Run,
)

_TRIES = 12
_SOMETIMES = 0.2


class RandomBot(Bot):
    """Builds any link that it can afford, and enters every other run on the plainest route."""

    def move(self, game: Game) -> Move:
        turn, player = game.step, game.state.names[self.seat]
        if isinstance(turn, BuildTurn):
            return self._build(turn, player) or (Close if turn.may_close else Done)(player)
        assert isinstance(turn, EntryTurn)
        enters = self.random.random() < 0.5
        route = enters and router_in(game).route(turn.team, BALANCED, any_fare=True)
        if route and not turn.anew:
            return run_along(game.state, turn.team, route.hexes.tolist())
        return Pass(player)

    def agrees(self, game: Game, proposal: Joint | Run) -> bool:
        return self.random.random() < 0.5

    def _build(self, turn: BuildTurn, player: str) -> Build | BuildCrossing | Buy | None:
        board, random = turn.state.board, self.random
        if turn.on_budget and random.random() < _SOMETIMES:
            return None
        if random.random() < _SOMETIMES and (ferries := turn.ferries_for_sale()):
            return Buy(player, random.choice(ferries).ferry.name)
        if (crossings := turn.open_crossings()) and random.random() < _SOMETIMES:
            return BuildCrossing(player, random.choice(crossings).crossing.name)
        origins = turn.origins()
        for _ in range(_TRIES if turn.points else 0):
            link = 6 * random.choice(origins) + random.randrange(6)
            if 0 <= board.cost[link] <= turn.points:
                path = board.hexes[link // 6], board.hexes[board.far_end[link]]
                with suppress(IllegalMoveError):
                    if turn.affordable(turn.quote(path)).links:
                        return Build(player, path)
        return None
