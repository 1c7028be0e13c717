"""A way that a bot is building, turn after turn."""

from dampfross.engine.bots.ways import Way
from dampfross.engine.game import Build, BuildTurn, Buy, Close, Done, Move
from dampfross.engine.game.links import taken_exits
from dampfross.engine.game.state import State
from dampfross.engine.game.track import Team


class Project:
    """Stays as cheap as it was until a rival touches it, so it need not be searched for again."""

    def __init__(self, state: State, team: Team, way: Way) -> None:
        self._state, self.team = state, team
        self.hexes, self._prices = way
        self._done = 0
        self._ferries = list(state.track.ferry_owners)
        self._others = bytes(map(state.track.network.__getitem__, self.hexes))

    @property
    def price(self) -> int:
        """The points, fees and ferries that are still to be paid."""
        return self._prices[-1] - self._prices[self._done]

    @property
    def is_untouched(self) -> bool:
        """Whether some of it is left to build, and nobody has come to that part since."""
        track, ahead = self._state.track, self._done + 1
        now = bytes(map(track.network.__getitem__, self.hexes[ahead:]))
        return bool(now) and now == self._others[ahead:] and self._ferries == track.ferry_owners

    def advance(self, turn: BuildTurn) -> Build | Buy | None:
        """The next move along the way, or None if the points go no further. It must be made."""
        board, hexes, prices = self._state.board, self.hexes, self._prices
        player, first, left = self._state.names[turn.seat], self._done, turn.points
        for step in range(first, len(hexes) - 1):
            link = board.link_between(hexes[step], hexes[step + 1])
            if link is None and step == first:
                return self._take_ferry(turn)
            if link is None:
                break
            left -= prices[step + 1] - prices[step] if turn.on_budget else board.cost[link]
            if left < 0:
                break
            self._done += 1
        if self._done == first:
            return None
        return Build(player, tuple(map(board.hexes.__getitem__, hexes[first : self._done + 1])))

    def _take_ferry(self, turn: BuildTurn) -> Build | Buy | None:
        state, board, (port, far_port) = (
            self._state,
            self._state.board,
            self.hexes[self._done :][:2],
        )
        if state.track.hexes_of[turn.seat]:
            self._done += 1
            return Buy(state.names[turn.seat], board.crossing_between[port, far_port].ferry.name)
        # A player who starts in a port needs any first link before they can buy its ferry.
        exits = set(range(6 * port, 6 * port + 6)) - taken_exits(state, turn.seat)
        paths = [
            (board.hexes[port], board.hexes[board.far_end[it]])
            for it in sorted(exits)
            if board.cost[it] >= 0
        ]
        quotes = [quote for path in paths if (quote := turn.affordable(turn.quote(path))).links]
        best = min(quotes, key=lambda quote: quote.points + quote.fees, default=None)
        return Build(state.names[turn.seat], best.path) if best else None


def end_turn(turn: BuildTurn, close: bool) -> Move:
    player = turn.state.names[turn.seat]
    return Close(player) if close and turn.may_close else Done(player)
