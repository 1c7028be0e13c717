"""Who may own which ferry."""

from dampfross.engine.game.board import Crossing
from dampfross.engine.game.moves import IllegalMoveError
from dampfross.engine.game.state import State
from dampfross.engine.messages import Message


def find_crossing(state: State, name: str) -> Crossing:
    crossing = state.board.crossing_named(name)
    if not crossing:
        raise IllegalMoveError(
            Message("unknown-ferry", "This map has no ferry called “{ferry}”.", ferry=name)
        )
    return crossing


def why_not_own(state: State, seat: int, crossing: Crossing) -> Message | None:
    """What keeps a player from owning a ferry, wherever their track is."""
    rules, player = state.rules.ferry, state.names[seat]
    owner = state.track.ferry_owners[crossing.number]
    if owner is not None:
        return Message(
            "ferry-sold",
            "{ferry} belongs to {player} already.",
            ferry=crossing.ferry.name,
            player=state.names[owner],
        )
    owned = list(state.track.ferries_of(seat))
    if rules.max_per_player is not None and len(owned) >= rules.max_per_player:
        return Message.counted(
            "ferry-limit",
            "No player may own more than {n} ferry.",
            "No player may own more than {n} ferries.",
            rules.max_per_player,
        )
    if rules.distinct_ports and any(it.port == crossing.port for it in owned):
        return Message(
            "same-port",
            "{player} has a ferry from {port} already.",
            player=player,
            port=state.board.place_name(crossing.port),
        )
    return None
