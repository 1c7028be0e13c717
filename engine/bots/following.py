"""Turning a way that a search found into moves."""

from collections.abc import Sequence
from itertools import pairwise

from dampfross.engine.game import Build, BuildTurn, Buy, Close, Done, Move
from dampfross.engine.game.links import taken_exits


def follow(turn: BuildTurn, way: Sequence[int]) -> Build | Buy | None:
    """The next move along a way of links and ferries, or None if the points go no further."""
    board, player = turn.state.board, turn.state.names[turn.seat]
    ferry = next(
        (n for n, ends in enumerate(pairwise(way)) if ends in board.crossing_between), None
    )
    if ferry == 0:
        crossing = board.crossing_between[way[0], way[1]]
        if crossing in turn.ferries_for_sale():
            return Buy(player, crossing.ferry.name)
        way = _any_exit(turn, way[0])
    elif ferry:
        way = way[: ferry + 1]
    # Pricing is the slow part, so leave out what the points cannot reach even without fees.
    left, hexes = turn.points, [board.hexes[at] for at in way[:1]]
    for here, there in pairwise(way):
        left -= board.cost[board.link_between(here, there) or 0]
        if left < 0:
            break
        hexes.append(board.hexes[there])
    path = tuple(hexes)
    if turn.on_budget and len(path) > 1:
        path = turn.affordable(turn.quote(path)).path
    return Build(player, path) if len(path) > 1 else None


def end_turn(turn: BuildTurn, close: bool) -> Move:
    player = turn.state.names[turn.seat]
    return Close(player) if close and turn.may_close else Done(player)


def _any_exit(turn: BuildTurn, start: int) -> list[int]:
    """A first link, without which a player who starts in a port cannot buy its ferry."""
    board, taken = turn.state.board, taken_exits(turn.state, turn.seat)
    exits = [
        it for it in range(6 * start, 6 * start + 6) if board.cost[it] >= 0 and it not in taken
    ]
    return [start, board.far_end[min(exits, key=board.cost.__getitem__)]] if exits else []
