"""What happens in a game, for the log, the views and the statistics. Players go by name."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from dampfross.engine.map import Hex


class Purpose(StrEnum):
    """What a roll is for."""

    BUILD = "build"
    START = "start"
    DESTINATION = "destination"
    TABLE = "table"
    RACE = "race"


class Reason(StrEnum):
    """What a payment is for."""

    BONUS = "bonus"
    JUNCTION = "junction"
    PARALLEL = "parallel"
    TRACK = "track"
    FERRY = "ferry"
    FARE = "fare"
    PRIZE = "prize"
    START = "start"
    CROSSING = "crossing"
    TOLL = "toll"
    LATER_BONUS = "later-bonus"
    ENTRY = "entry"
    PAYMENT = "payment"


class Ending(StrEnum):
    """Why a game is over."""

    TARGET = "target"
    LAST_RUN = "last-run"
    NO_TRAINS = "no-trains"
    NO_RUN = "no-run"


class PhaseEnding(StrEnum):
    """Why the building phase is over."""

    LINKED = "linked"
    LAST_ROUND = "last-round"
    CLOSED = "closed"


class RoundBegan(NamedTuple):
    round: int


class Rolled(NamedTuple):
    """`player` is None for a roll that belongs to the table. One that does not fit is repeated."""

    player: str | None
    purpose: Purpose
    pips: tuple[int, ...]
    fits: bool


class TeamedUp(NamedTuple):
    players: tuple[str, ...]


class Built(NamedTuple):
    players: tuple[str, ...]
    path: tuple[Hex, ...]
    points: int


class Paid(NamedTuple):
    """Cash changed hands; None stands for the bank. `about` names the place, span or payment."""

    payer: str | None
    payee: str | None
    amount: int
    reason: Reason
    about: str = ""


class FerryBought(NamedTuple):
    player: str
    ferry: str


class Worked(NamedTuple):
    """Points went into a crossing. If none are `missing`, it is built."""

    player: str
    crossing: str
    points: int
    missing: int


class WorkLost(NamedTuple):
    """A rival has finished the crossing first."""

    player: str
    crossing: str
    points: int


class Joined(NamedTuple):
    """The ends of a ready-built crossing have joined a network."""

    player: str
    crossing: str


class Carried(NamedTuple):
    """Points that were left over go to the player's next roll."""

    player: str
    points: int


class BuildingEnded(NamedTuple):
    why: PhaseEnding
    player: str


class RunBegan(NamedTuple):
    run: int


class Shuffled(NamedTuple):
    """All key numbers have come back into the deck."""


class PrizeRaised(NamedTuple):
    """The first prize grows by `extra`, for the run's distance."""

    distance: int
    extra: int


class RunDrawn(NamedTuple):
    """`destination` is the name of a city or of a row of the table."""

    start: str
    destination: str
    special: bool


class Entered(NamedTuple):
    players: tuple[str, ...]
    route: tuple[Hex, ...]
    length: int
    fare: int


class Passed(NamedTuple):
    players: tuple[str, ...]


class OverCap(NamedTuple):
    """An entry must be made anew, because `player` would owe `rival` this much on balance."""

    player: str
    rival: str
    owed: int


class TrainMoved(NamedTuple):
    players: tuple[str, ...]
    points: int
    length: int


class Placed(NamedTuple):
    """`spare` is None for the last train under way, which takes its place without arriving."""

    players: tuple[str, ...]
    place: int
    spare: int | None
    tied: bool


class BudgetSet(NamedTuple):
    player: str
    budget: int


class Outcome(NamedTuple):
    """How the game ended."""

    why: Ending
    winners: tuple[str, ...]


Event: TypeAlias = (
    RoundBegan
    | Rolled
    | TeamedUp
    | Built
    | Paid
    | FerryBought
    | Worked
    | WorkLost
    | Joined
    | Carried
    | BuildingEnded
    | RunBegan
    | Shuffled
    | RunDrawn
    | PrizeRaised
    | Entered
    | Passed
    | OverCap
    | TrainMoved
    | Placed
    | BudgetSet
    | Outcome
)
