"""A building turn, in either phase, and the roll before it."""

from collections.abc import Sequence

from dampfross.engine.game.board import CrossingLeg, FerryLeg
from dampfross.engine.game.crossings import ends_reached, find_crossing, why_not_cross
from dampfross.engine.game.events import (
    Built,
    Carried,
    FerryBought,
    Joined,
    Purpose,
    Reason,
    TeamedUp,
    Worked,
    WorkLost,
)
from dampfross.engine.game.fees import Fee
from dampfross.engine.game.ferries import find_ferry, why_not_own
from dampfross.engine.game.links import Quote, bonus_for, origins, quote_path
from dampfross.engine.game.moves import (
    Build,
    BuildCrossing,
    Buy,
    Close,
    Done,
    IllegalMoveError,
    Joint,
    Move,
)
from dampfross.engine.game.record import Phase
from dampfross.engine.game.sharing import split_debts
from dampfross.engine.game.state import State
from dampfross.engine.game.steps import DiceStep, Step
from dampfross.engine.game.track import Team
from dampfross.engine.map import Hex
from dampfross.engine.messages import Message
from dampfross.engine.rules.values import joint_points

_TURN_MOVES = Build, Done, Buy, Close, Joint, BuildCrossing


class BuildRoll(DiceStep):
    """A player's roll to build. They may team up with one of `waiting` instead."""

    seat: int

    def __init__(self, state: State, seat: int, waiting: Sequence[int] = ()) -> None:
        super().__init__(state, state.rules.build.dice, Purpose.BUILD, seat)
        self._waiting = waiting
        self.partner: int | None = None

    def partners(self) -> list[int]:
        return _partners(self.state, self.seat, self._waiting)

    def play(self, move: Move) -> None:
        if isinstance(move, Joint) and move.player == self.player:
            self.partner = _team_up(self, self.seat, move)
            self.finished = True
        else:
            super().play(move)


class BuildTurn(Step):
    """A team builds for `points`, which after a run are a budget of cash.

    `waiting` are the seats that may still join, which happens only after a shared roll.
    """

    seat: int
    player: str

    def __init__(
        self,
        state: State,
        team: Team,
        points: int,
        may_close: bool = False,
        waiting: Sequence[int] = (),
    ) -> None:
        self.state = state
        self.seat = team[0]
        self.player = state.names[team[0]]
        self.team = team
        self.on_budget = state.phase is Phase.RUN
        self.can_carry = 0 if self.on_budget or len(team) > 1 else state.rules.build.carry_over
        """The most points that ending this turn can save for the next."""
        self.carried = self.can_carry and state.carried[self.seat]
        """What was added to the roll from the turn before."""
        self.points = points + self.carried
        self.may_close = may_close
        self.closed = False
        self._waiting = waiting

    def prompt(self) -> Message:
        players = list(self.state.names_of(self.team))
        if self.on_budget:
            return Message(
                "spend", "{players} may build for up to {n} cash.", players=players, n=self.points
            )
        return Message.counted(
            "build",
            "{players} may build for {n} point.",
            "{players} may build for {n} points.",
            self.points,
            players=players,
        )

    def partners(self) -> list[int]:
        return _partners(self.state, self.seat, self._waiting) if self._waiting else []

    def origins(self) -> Sequence[int]:
        """The hexes in which a path may begin."""
        return origins(self.state, self.team)

    def quote(self, path: Sequence[Hex]) -> Quote:
        """What `path` would come to, even beyond the points left. Refuses an impossible one."""
        return quote_path(self.state, self.team, path)

    def affordable(self, quote: Quote) -> Quote:
        """As much of the beginning of a path as the points go."""
        fitting = (
            n for n in range(len(quote.links)) if self._charge(quote.first(n + 1)) > self.points
        )
        return quote.first(next(fitting, len(quote.links)))

    def ferries_for_sale(self) -> list[FerryLeg]:
        ferries = self.state.board.ferry_legs
        return [it for it in ferries if self._has_port(it) and not self._why_not_buy(it)]

    def open_crossings(self) -> list[CrossingLeg]:
        """Those that the player may put points into now, or join."""
        state = self.state
        near = (it for it in state.board.crossing_legs if ends_reached(state, self.seat, it))
        return [it for it in near if not self.why_not_cross(it)]

    def why_not_cross(self, crossing: CrossingLeg) -> Message | None:
        if len(self.team) > 1:
            return Message("joint-crossing", "No crossing is to be had on a joint turn.")
        why = why_not_cross(self.state, self.seat, crossing)
        if why or self.points or crossing.crossing.points is None:
            return why
        return Message(
            "no-points", "Nothing is left to put into {name}.", name=crossing.crossing.name
        )

    @property
    def is_spent(self) -> bool:
        """Whether `Done` is the only move left."""
        if self.points or self.may_close or self.ferries_for_sale():
            return False
        return not (self.state.board.crossing_legs and self.open_crossings())

    def play(self, move: Move) -> None:
        if not isinstance(move, _TURN_MOVES) or move.player != self.player:
            raise self.not_now(move)
        if isinstance(move, Build):
            self._build(quote_path(self.state, self.team, move.path))
        elif isinstance(move, Done):
            if self.can_carry:
                self._carry_over()
            self.finished = True
        elif isinstance(move, Buy):
            self._buy(find_ferry(self.state, move.ferry))
        elif isinstance(move, BuildCrossing):
            self._cross(find_crossing(self.state, move.crossing))
        elif isinstance(move, Joint):
            self.team = self.seat, _team_up(self, self.seat, move)
            self.points = joint_points(2 * (self.points - self.carried))
            self.carried = self.can_carry = 0
        elif self.may_close:
            self.closed = self.finished = True
        else:
            raise IllegalMoveError(self._why_not_close())
        self._waiting = ()

    def _carry_over(self) -> None:
        points = self.state.carried[self.seat] = min(self.points, self.can_carry)
        self.state.events += [Carried(self.player, points)] * bool(points)

    def _charge(self, quote: Quote) -> int:
        return quote.points + quote.fees if self.on_budget and quote.dues else quote.points

    def _build(self, quote: Quote) -> None:
        state, charge = self.state, self._charge(quote)
        if charge > self.points:
            raise IllegalMoveError(self._too_dear(charge))
        self.points -= charge
        is_first = not state.track.hexes_of[self.seat]
        bonuses = {
            step: self._bonus_at(state.board.far_end[quote.links[step]])
            for step, _, bonus in quote.dues
            if bonus
        }
        state.track.lay(quote.links, self.team)
        points = quote.points
        state.events.append(Built(state.names_of(self.team), quote.path, points))
        if is_first:
            self._begin(quote.links[0])
        if self.on_budget:
            state.pay(self.seat, None, points, Reason.TRACK)
        for step, fees, bonus in quote.dues:
            if fees:
                self._pay_fees(quote.links[step], fees)
            if bonus:
                state.award(self.team, *bonuses[step])

    def _begin(self, link: int) -> None:
        state = self.state
        city = state.board.cities[link // 6]
        state.first_links |= {link, state.board.way_back[link]}
        state.starts[self.seat] = city.name
        state.settle(self.seat, city.start_bonus, Reason.START, city.name)

    def _pay_fees(self, link: int, fees: list[Fee]) -> None:
        state, board = self.state, self.state.board
        for payer, rival, amount in split_debts(self.team, state.cash, fees):
            if state.track.owners[link] >> rival & 1:
                state.pay(
                    payer, rival, amount, Reason.PARALLEL, board.map.names.path(board.side_of(link))
                )
            else:
                state.pay(
                    payer, rival, amount, Reason.JUNCTION, board.place_name(board.far_end[link])
                )

    def _buy(self, ferry: FerryLeg) -> None:
        if why := self._why_not_buy(ferry):
            raise IllegalMoveError(why)
        state, name = self.state, ferry.ferry.name
        bonuses = [self._bonus_at(ferry.port), self._bonus_at(ferry.far_port)]
        state.track.sell(ferry, self.seat)
        state.events.append(FerryBought(state.names[self.seat], name))
        state.pay(self.seat, None, state.board.legs.price.item(ferry.leg), Reason.FERRY, name)
        self._award(bonuses)

    def _cross(self, crossing: CrossingLeg) -> None:
        if why := self.why_not_cross(crossing):
            raise IllegalMoveError(why)
        state, name = self.state, crossing.crossing.name
        bonuses = [self._bonus_at(at) for at in crossing.ends]
        if crossing.crossing.points is None:
            state.track.join(crossing, self.seat)
            state.events.append(Joined(self.player, name))
        elif not self._work_on(crossing):
            return
        self._award(bonuses)

    def _work_on(self, crossing: CrossingLeg) -> bool:
        """Returns whether that has finished it."""
        state, track, name = self.state, self.state.track, crossing.crossing.name
        missing = track.missing(crossing, self.seat)
        points = min(self.points, missing)
        rivals = [
            WorkLost(player, name, track.work[crossing.leg, seat])
            for seat, player in enumerate(state.names)
            if seat != self.seat and (crossing.leg, seat) in track.work
        ]
        self.points -= points
        track.work_on(crossing, self.seat, points)
        state.events.append(Worked(self.player, name, points, missing - points))
        if self.on_budget:
            state.pay(self.seat, None, points, Reason.CROSSING, name)
        state.events += rivals if points == missing else ()
        return points == missing

    def _bonus_at(self, at: int) -> tuple[int, Reason, str]:
        """Ask before the hex is reached."""
        state = self.state
        reason = Reason.BONUS if state.track.is_unlinked(at) else Reason.LATER_BONUS
        return bonus_for(state, self.team, at), reason, state.board.place_name(at)

    def _award(self, bonuses: list[tuple[int, Reason, str]]) -> None:
        for bonus in bonuses:
            self.state.award(self.team, *bonus)

    def _has_port(self, ferry: FerryLeg) -> bool:
        network = self.state.track.network
        return bool((network[ferry.port] | network[ferry.far_port]) >> self.seat & 1)

    def _why_not_buy(self, ferry: FerryLeg) -> Message | None:
        if len(self.team) > 1:
            return Message("joint-ferry", "No ferry can be bought on a joint turn.")
        why = why_not_own(self.state, self.seat, ferry)
        if why or self._has_port(ferry):
            return why
        return Message(
            "no-port",
            "{player} has no track at either end of {ferry}.",
            player=self.player,
            ferry=ferry.ferry.name,
        )

    def _too_dear(self, charge: int) -> Message:
        if self.on_budget:
            return Message(
                "over-budget",
                "That comes to {cost} with fees, and the budget has {left} left.",
                cost=charge,
                left=self.points,
            )
        return Message.counted(
            "too-dear",
            "That costs {n} point, and the roll has {left} left.",
            "That costs {n} points, and the roll has {left} left.",
            charge,
            left=self.points,
        )

    def _why_not_close(self) -> Message:
        if self.on_budget:
            return Message("closed-already", "The building phase is over already.")
        return Message(
            "cannot-close",
            "The phase cannot be closed yet. That takes two full rounds in which one more city "
            "would have ended it, or three without a new link.",
        )


def _partners(state: State, seat: int, waiting: Sequence[int]) -> list[int]:
    met = state.track.met[seat]
    if not (waiting and met and state.rules.build.joint):
        return []
    return [other for other in waiting if met >> other & 1]


def _team_up(step: Step, seat: int, move: Joint) -> int:
    state = step.state
    partner = state.seat_of(move.partner)
    if partner in step.partners():
        state.events.append(TeamedUp((move.player, move.partner)))
        return partner
    if not state.rules.build.joint or state.phase is Phase.RUN:
        why = Message("no-joint-building", "The rules do not allow building jointly here.")
    elif not state.track.shared_hexes((seat, partner)):
        why = Message(
            "networks-apart",
            "The networks of {player} and {partner} share no hex.",
            player=move.player,
            partner=move.partner,
        )
    else:
        why = Message(
            "cannot-team-up",
            "{player} can only team up at the beginning of the turn, with another player who has "
            "not yet had a turn this round.",
            player=move.player,
        )
    raise IllegalMoveError(why)
