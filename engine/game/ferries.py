"""Who may own which ferry."""

from dampfross.engine.game.board import FerryLeg
from dampfross.engine.game.moves import IllegalMoveError
from dampfross.engine.game.state import State
from dampfross.engine.messages import Message


def find_ferry(state: State, name: str) -> FerryLeg:
    ferry = state.board.ferry_named(name)
    if not ferry:
        raise IllegalMoveError(
            Message("unknown-ferry", "This map has no ferry called “{ferry}”.", ferry=name)
        )
    return ferry


def why_not_own(state: State, seat: int, ferry: FerryLeg) -> Message | None:
    """What keeps a player from owning a ferry, wherever their track is."""
    rules, player = state.rules.ferry, state.names[seat]
    owner = state.track.ferry_owners[ferry.number]
    if owner is not None:
        return Message(
            "ferry-sold",
            "{ferry} belongs to {player} already.",
            ferry=ferry.ferry.name,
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
    if rules.distinct_ports and any(it.port == ferry.port for it in owned):
        return Message(
            "same-port",
            "{player} has a ferry from {port} already.",
            player=player,
            port=state.board.place_name(ferry.port),
        )
    return None
