"""A building turn, in either phase, and the roll before it."""

from collections.abc import Sequence

from dampfross.engine.game.board import Crossing
from dampfross.engine.game.events import Built, FerryBought, Purpose, Reason, TeamedUp
from dampfross.engine.game.ferries import find_crossing, why_not_own
from dampfross.engine.game.links import LinkPrice, Quote, bonus_for, origins, quote_path
from dampfross.engine.game.moves import Build, Buy, Close, Done, IllegalMoveError, Joint, Move
from dampfross.engine.game.record import Phase
from dampfross.engine.game.sharing import split_debts
from dampfross.engine.game.state import State
from dampfross.engine.game.steps import DiceStep, Step
from dampfross.engine.game.track import Team
from dampfross.engine.map import Hex
from dampfross.engine.messages import Message


def joint_points(total: int) -> int:
    """What partners build for, given the sum of their two rolls."""
    return total * 3 // 4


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
        self.team = team
        self.points = points
        self.may_close = may_close
        self.on_budget = state.phase is Phase.RUN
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
        return _partners(self.state, self.seat, self._waiting)

    def origins(self) -> Sequence[int]:
        """The hexes in which a path may begin."""
        return origins(self.state, self.team)

    def quote(self, path: Sequence[Hex]) -> Quote:
        """What `path` would come to, even beyond the points left. Refuses an impossible one."""
        return quote_path(self.state, self.team, path)

    def affordable(self, quote: Quote) -> Quote:
        """As much of the beginning of a path as the points go."""
        left = self.points
        for links, price in enumerate(quote.prices):
            left -= self._charge(price)
            if left < 0:
                return quote.first(links)
        return quote

    def ferries_for_sale(self) -> list[Crossing]:
        return [it for it in self.state.board.crossings if not self._why_not_buy(it)]

    @property
    def is_spent(self) -> bool:
        """Whether `Done` is the only move left."""
        return not (self.points or self.may_close or self.ferries_for_sale())

    def play(self, move: Move) -> None:
        if not isinstance(move, Build | Buy | Done | Close | Joint) or move.player != self.player:
            raise self.not_now(move)
        match move:
            case Build():
                self._build(self.quote(move.path))
            case Buy():
                self._buy(find_crossing(self.state, move.ferry))
            case Joint():
                self.team = self.seat, _team_up(self, self.seat, move)
                self.points = joint_points(2 * self.points)
            case Close() if not self.may_close:
                raise IllegalMoveError(self._why_not_close())
            case _:
                self.closed = isinstance(move, Close)
                self.finished = True
        self._waiting = ()

    def _charge(self, price: LinkPrice) -> int:
        if self.on_budget:
            return price.points + sum([fee.amount for fee in price.fees])
        return price.points

    def _build(self, quote: Quote) -> None:
        state, board = self.state, self.state.board
        charge = sum(map(self._charge, quote.prices))
        if charge > self.points:
            raise IllegalMoveError(self._too_dear(charge))
        self.points -= charge
        if not state.track.hexes_of[self.seat]:
            first = quote.prices[0].link
            state.first_links |= {first, board.way_back(first)}
        state.events.append(Built(state.names_of(self.team), quote.path, quote.points))
        if self.on_budget:
            state.pay(self.seat, None, quote.points, Reason.TRACK)
        for price in quote.prices:
            state.track.lay(price.link, self.team)
            if price.fees:
                self._pay_fees(price)
            if price.bonus:
                city = board.place_name(board.far_end[price.link])
                state.award(self.team, price.bonus, Reason.BONUS, city)

    def _pay_fees(self, price: LinkPrice) -> None:
        state, board = self.state, self.state.board
        debts = [(fee.rival, fee.amount) for fee in price.fees]
        alongside = {fee.rival for fee in price.fees if fee.parallel}
        for payer, rival, amount in split_debts(self.team, state.cash, debts):
            if rival in alongside:
                state.pay(payer, rival, amount, Reason.PARALLEL, str(board.side_of(price.link)))
            else:
                junction = board.place_name(board.far_end[price.link])
                state.pay(payer, rival, amount, Reason.JUNCTION, junction)

    def _buy(self, crossing: Crossing) -> None:
        if why := self._why_not_buy(crossing):
            raise IllegalMoveError(why)
        state, name = self.state, crossing.ferry.name
        bonuses = {at: bonus_for(state, at) for at in (crossing.port, crossing.far_port)}
        state.track.sell(crossing, self.seat)
        state.events.append(FerryBought(state.names[self.seat], name))
        state.pay(self.seat, None, state.rules.ferry.price, Reason.FERRY, name)
        for at, bonus in bonuses.items():
            state.award(self.team, bonus, Reason.BONUS, state.board.place_name(at))

    def _why_not_buy(self, crossing: Crossing) -> Message | None:
        if len(self.team) > 1:
            return Message("joint-ferry", "No ferry can be bought on a joint turn.")
        network = self.state.track.network
        why = why_not_own(self.state, self.seat, crossing)
        if why or (network[crossing.port] | network[crossing.far_port]) >> self.seat & 1:
            return why
        return Message(
            "no-port",
            "{player} has no track at either end of {ferry}.",
            player=self.player,
            ferry=crossing.ferry.name,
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
    if not state.rules.build.joint:
        return []
    return [other for other in waiting if state.track.shared_hexes((seat, other))]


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
