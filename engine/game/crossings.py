"""Who may build or join which crossing."""

from dampfross.engine.checks.wording import brief, nearest
from dampfross.engine.game.board import CrossingLeg
from dampfross.engine.game.moves import IllegalMoveError
from dampfross.engine.game.state import State
from dampfross.engine.game.track import SEATS_IN
from dampfross.engine.messages import Message


def find_crossing(state: State, name: str) -> CrossingLeg:
    by_name = {it.crossing.name: it for it in state.board.crossing_legs}
    if name in by_name:
        return by_name[name]
    if likely := nearest(name, by_name):
        why = Message(
            "unknown-crossing",
            "This map has no crossing called “{name}”. Did you mean “{likely}”?",
            name=brief(name),
            likely=likely,
        )
    else:
        why = Message(
            "unknown-crossing",
            "“{name}” is no crossing of this map, and no path of two or more hexes such as A1-A2.",
            name=brief(name),
        )
    raise IllegalMoveError(why)


def why_taken(state: State, crossing: CrossingLeg) -> Message | None:
    for owner in SEATS_IN[state.track.owners[crossing.leg]]:
        return Message(
            "crossing-built",
            "{player} has built {name} already.",
            name=crossing.crossing.name,
            player=state.names[owner],
        )
    return None


def why_not_cross(state: State, seat: int, crossing: CrossingLeg) -> Message | None:
    """What keeps a player from working on a crossing or joining it, whatever the turn."""
    if why := why_taken(state, crossing):
        return why
    words = {"player": state.names[seat], "name": crossing.crossing.name}
    ends = ends_reached(state, seat, crossing)
    if not ends:
        return Message("no-end", "{player} has no track at either end of {name}.", **words)
    if ends == 2 and crossing.crossing.points is None:
        return Message("both-ends", "Both ends of {name} are on the network of {player}.", **words)
    return None


def ends_reached(state: State, seat: int, crossing: CrossingLeg) -> int:
    network, (near, far) = state.track.network, crossing.ends
    return (network[near] >> seat & 1) + (network[far] >> seat & 1)
