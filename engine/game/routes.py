"""Whether a route may be run, how long it is, and who is paid for it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from dampfross.engine.game.moves import IllegalMoveError, Run
from dampfross.engine.game.state import State
from dampfross.engine.game.track import SEATS_IN, Team, mask_of
from dampfross.engine.map import Hex
from dampfross.engine.messages import Message


@dataclass(slots=True)
class Entry:
    """A train in the current run."""

    team: Team
    route: tuple[Hex, ...]
    milestones: list[int]
    """The points needed to reach each hex of the route."""
    payees: list[int | None]
    """For each step, the rival whose line it takes, or None where no rival is paid."""
    fares: dict[int, int]
    """What the train owes each rival's seat, in seat order."""
    toll: int = 0
    """What it owes the bank for crossings."""
    points: int = 0
    fee: int = field(default=0, kw_only=True)
    """What it owes the bank for entering."""
    prize: int = field(default=0, init=False)
    length: int = field(init=False)
    fare: int = field(init=False)
    """All that it pays, the toll and the fee included."""

    def __post_init__(self) -> None:
        self.length = self.milestones[-1]
        self.fare = sum(self.fares.values()) + self.toll + self.fee


def payee_choices(state: State, team: Team, route: Sequence[Hex]) -> list[tuple[int, ...]]:
    """For each step of a route along track, the rivals of whom one is paid for it."""
    own, owners = mask_of(team), state.track.owners
    legs = legs_along(state, state.ids_of(route))
    return [() if owners[leg] & own else SEATS_IN[owners[leg]] for leg in legs]


def legs_along(state: State, route: Sequence[int]) -> list[int]:
    """Refuses a route that leaves the track."""
    track, find = state.track, state.board.far_end.index
    try:
        legs = [find(there, 6 * here, 6 * here + 6) for here, there in pairwise(route)]
    except ValueError:
        pass  # A span or a jump, which are rare.
    else:
        if all(map(track.owners.__getitem__, legs)):
            return legs
    legs = [track.ways_from(here).get(there, -1) for here, there in pairwise(route)]
    if -1 not in legs:
        return legs
    a, b = (state.board.hexes[at] for at in route[legs.index(-1) :][:2])
    raise IllegalMoveError(
        Message("no-track", "No link, sold ferry or open crossing joins {a} and {b}.", a=a, b=b)
    )


def plan_entry(state: State, team: Team, move: Run) -> Entry:
    """The train that `move` would enter in the current run. Refuses a route that is not allowed."""
    ids = state.ids_of(move.route)
    _check_course(state, ids)
    board, legs = state.board, legs_along(state, ids)
    own, owners, pay = mask_of(team), state.track.owners, move.pay
    payees: list[int | None] = [None] * len(legs)
    fares: dict[int, int] = {}
    toll, uses_own = 0, False
    for step, leg in enumerate(legs):
        if owners[leg] & own:
            uses_own = True
        if pay and pay[step]:
            payee = _payee(state, own, owners[leg], move, step)
        elif owners[leg] & own:
            continue
        elif not owners[leg]:
            toll += board.toll[leg]
            continue
        else:
            rivals = SEATS_IN[owners[leg]]
            payee = rivals[0] if len(rivals) == 1 else _payee(state, own, owners[leg], move, step)
        payees[step] = payee
        if payee is not None and board.fare[leg]:
            fares[payee] = fares.get(payee, 0) + board.fare[leg]
    milestones = [0, *accumulate(map(board.length.__getitem__, legs))]
    if not uses_own:
        raise IllegalMoveError(
            Message(
                "no-own-link", "A route must use at least one link, ferry or crossing of one's own."
            )
        )
    fares, fee = dict(sorted(fares.items())), state.rules.runs.entry_fee
    return Entry(team, move.route, milestones, payees, fares, toll, fee=fee)


def _check_course(state: State, ids: list[int]) -> None:
    board, draw = state.board, state.draw
    assert draw
    if ids[0] not in draw.starts:
        why = Message(
            "wrong-start", "This run starts in {city}.", city=board.places_name(draw.starts)
        )
    elif ids[-1] not in draw.targets:
        why = Message(
            "wrong-destination",
            "This run goes to {destination}, and {end} is not one of its targets.",
            destination=draw.destination,
            end=board.place_name(ids[-1]),
        )
    elif len(set(ids)) < len(ids):
        twice = next(at for step, at in enumerate(ids) if at in ids[:step])
        why = Message("hex-twice", "The route visits {hex} twice.", hex=board.hexes[twice])
    else:
        return
    raise IllegalMoveError(why)


def _payee(state: State, own: int, owners: int, move: Run, step: int) -> int | None:
    """The rival who is named for a step of the route, or None if that is one of the team."""
    named = move.pay[step] if move.pay else None
    candidates = SEATS_IN[owners & own or owners]
    if named and (seat := state.seat_of(named)) in candidates:
        return None if owners & own else seat

    a, b = move.route[step : step + 2]
    if owners & own:
        why = Message("own-track", "{a}-{b} is one's own track: no rival is paid for it.", a=a, b=b)
    elif not owners:
        why = Message("no-owner", "Nobody owns {a}-{b}, so it takes no name.", a=a, b=b)
    elif named:
        why = Message("not-owner", "{rival} does not own {a}-{b}.", rival=named, a=a, b=b)
    else:
        why = Message(
            "whom-to-pay",
            "{a}-{b} belongs to {owners}. Say which of them is paid.",
            a=a,
            b=b,
            owners=list(state.names_of(candidates)),
        )
    raise IllegalMoveError(why)
