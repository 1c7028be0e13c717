"""All that changes during a game."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from dampfross.engine.game.board import Board
from dampfross.engine.game.events import Event, Outcome, Paid, Reason
from dampfross.engine.game.moves import IllegalMoveError
from dampfross.engine.game.record import Phase, Player
from dampfross.engine.game.sharing import split_income
from dampfross.engine.game.track import Team, Track
from dampfross.engine.map import Hex
from dampfross.engine.messages import Message

if TYPE_CHECKING:
    from dampfross.engine.game.draw import Draw
    from dampfross.engine.game.routes import Entry


class State:
    """The position, changed in place by the steps of the game. Anyone else only reads it."""

    def __init__(self, board: Board, players: Sequence[Player]) -> None:
        self.board = board
        self.rules = board.rules
        self.players = tuple(players)
        self.names = tuple(player.name for player in players)
        self.cash = [self.rules.money.start] * len(players)
        self.track = Track(board, len(players))
        self.events: list[Event] = []

        self.phase = Phase.BUILD
        self.round = 0
        self.first_links: set[int] = set()
        """The links that players began with, from either end."""
        self.starts = {seat: it.start for seat, it in enumerate(players) if it.start is not None}
        """By seat: the city in which a player has begun, or is bound to."""
        self.carried = [0] * len(players)
        """By seat: the points that will be added to the next roll."""
        self.run = 0
        self.used_numbers: Counter[int] = Counter()
        self.draw: Draw | None = None
        """Where the current run goes, once that is known."""
        self.entries: list[Entry] = []
        """The trains of the current run, in the order of entry."""
        self.outcome: Outcome | None = None

    def seat_order(self, first: int) -> list[int]:
        first %= len(self.names)
        return [*range(first, len(self.names)), *range(first)]

    def names_of(self, team: Team) -> tuple[str, ...]:
        if len(team) == 1:
            return (self.names[team[0]],)
        return tuple([self.names[seat] for seat in team])

    def seat_of(self, name: str) -> int:
        if name not in self.names:
            raise IllegalMoveError(
                Message(
                    "unknown-player",
                    "Nobody here is called {name}. The players are {players}.",
                    name=name,
                    players=list(self.names),
                )
            )
        return self.names.index(name)

    def ids_of(self, path: Sequence[Hex]) -> list[int]:
        """The ids of a path's hexes. Refuses one that is too short or leaves the map."""
        if len(path) < 2:
            raise IllegalMoveError(Message("short-path", "A path needs at least two hexes."))
        ids = self.board.ids
        try:
            return list(map(ids.__getitem__, path))
        except KeyError as error:
            raise IllegalMoveError(
                Message("off-map", "{hex} is not on the board.", hex=error.args[0])
            ) from None

    def pay(
        self, payer: int | None, payee: int | None, amount: int, reason: Reason, about: str = ""
    ) -> None:
        """The only way in which cash moves. None is the bank."""
        if not amount:
            return
        payer_name = payee_name = None
        if payer is not None:
            self.cash[payer] -= amount
            payer_name = self.names[payer]
        if payee is not None:
            self.cash[payee] += amount
            payee_name = self.names[payee]
        self.events.append(Paid(payer_name, payee_name, amount, reason, about))

    def settle(self, seat: int, amount: int, reason: Reason, about: str = "") -> None:
        """The bank pays `amount`, or is paid if it is negative."""
        payer, payee = (None, seat) if amount > 0 else (seat, None)
        self.pay(payer, payee, abs(amount), reason, about)

    def award(
        self, team: Team, amount: int, reason: Reason, about: str = ""
    ) -> list[tuple[int, int]]:
        """The bank pays a team. Returns each seat's share."""
        shares = split_income(team, self.cash, amount)
        for seat, share in shares:
            self.pay(None, seat, share, reason, about)
        return shares
