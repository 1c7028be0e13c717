"""Whether a route may be run, how long it is, and who is paid for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from dampfross.engine.game.moves import IllegalMoveError, Run
from dampfross.engine.game.state import State
from dampfross.engine.game.track import SEATS_IN, Team, mask_of
from dampfross.engine.map import Hex
from dampfross.engine.messages import Message


class Leg(NamedTuple):
    """One step of a route, over a link or a ferry. `fare` is what a rival's costs."""

    owners: int
    length: int
    fare: int


@dataclass(slots=True)
class Entry:
    """A train in the current run."""

    team: Team
    route: tuple[Hex, ...]
    milestones: list[int]
    """The points needed to reach each hex of the route."""
    payees: list[int | None]
    """For each step, the rival whose line it takes, or None on the team's own."""
    fares: dict[int, int]
    """What the train owes each rival's seat, in seat order."""
    points: int = 0

    @property
    def length(self) -> int:
        return self.milestones[-1]

    @property
    def fare(self) -> int:
        return sum(self.fares.values())


def leg_between(state: State, here: int, there: int) -> Leg | None:
    """The link or sold ferry from `here` to `there`, if there is one."""
    board, track = state.board, state.track
    link = board.link_between(here, there)
    if link is not None:
        owners = track.owners[link]
        return Leg(owners, board.length[link], state.rules.runs.fare) if owners else None
    crossing = board.crossing_between.get((here, there))
    if crossing and (owner := track.ferry_owners[crossing.number]) is not None:
        return Leg(1 << owner, board.crossing_length(crossing), state.rules.ferry.fare)
    return None


def payee_choices(state: State, team: Team, route: Sequence[Hex]) -> list[tuple[int, ...]]:
    """For each step of a route along track, the rivals of whom one is paid for it."""
    own = mask_of(team)
    legs = [leg_between(state, *ends) for ends in pairwise(state.ids_of(route))]
    return [SEATS_IN[leg.owners] if leg and not leg.owners & own else () for leg in legs]


def plan_entry(state: State, team: Team, move: Run) -> Entry:
    """The train that `move` would enter in the current run. Refuses a route that is not allowed."""
    ids = state.ids_of(move.route)
    _check_course(state, ids)
    own, milestones, payees = mask_of(team), [0], []
    fares: dict[int, int] = {}
    for step, (here, there) in enumerate(pairwise(ids)):
        leg = leg_between(state, here, there)
        if not leg:
            a, b = move.route[step : step + 2]
            raise IllegalMoveError(
                Message("no-track", "No link and no sold ferry joins {a} and {b}.", a=a, b=b)
            )
        milestones.append(milestones[-1] + leg.length)
        payee = _payee(state, own, leg, move, step)
        payees.append(payee)
        if payee is not None and leg.fare:
            fares[payee] = fares.get(payee, 0) + leg.fare
    if None not in payees:
        raise IllegalMoveError(
            Message("no-own-link", "A route must use at least one link or ferry of one's own.")
        )
    return Entry(team, move.route, milestones, payees, dict(sorted(fares.items())))


def _check_course(state: State, ids: list[int]) -> None:
    board, draw = state.board, state.draw
    assert draw
    if ids[0] != draw.start:
        why = Message(
            "wrong-start", "This run starts in {city}.", city=board.place_name(draw.start)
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


def _payee(state: State, own: int, leg: Leg, move: Run, step: int) -> int | None:
    """The rival who is paid for a step of the route, or None on one's own track."""
    named = move.pay[step] if move.pay else None
    candidates = SEATS_IN[leg.owners & own or leg.owners]
    if leg.owners & own:
        if named is None or state.seat_of(named) in candidates:
            return None
    elif named is None:
        if len(candidates) == 1:
            return candidates[0]
    elif (seat := state.seat_of(named)) in candidates:
        return seat

    a, b = move.route[step : step + 2]
    if leg.owners & own:
        why = Message("own-track", "{a}-{b} is one's own track: no rival is paid for it.", a=a, b=b)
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
