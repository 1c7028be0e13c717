"""What the lab measures.

Every figure is a ratio of two sums over the games, an amount to a base, such as the wins of a
start city to the players who began there. Both are whole numbers, so that the sums are exact.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from dampfross.engine.bots import bot_label
from dampfross.engine.bots.temperaments import TEMPERAMENTS
from dampfross.engine.game import Board, Ending
from dampfross.engine.rules.payments import payment_labels

WHOLE = 3600
"""One win, in parts that divide evenly among any number of winners and of leaders."""


class Kind(StrEnum):
    SEAT = "seat"
    START = "start-city"
    BOT = "bot"
    TEMPERAMENT = "temperament"
    START_BY_TEMPERAMENT = "start-by-temperament"
    UNFINISHED = "unfinished"
    ROUNDS = "rounds"
    RUNS = "runs"
    MARGIN = "margin"
    LEADER = "leader-wins"
    LEAD_CHANGES = "lead-changes"
    DECIDED = "decided-after"
    SKILL = "weaker-bot-wins"
    WINNERS_MULTIPLE = "winners-multiple"
    NO_TRAIN = "runs-without-train"
    ONE_TRAIN = "runs-with-one-train"
    NO_RACE = "runs-without-race"
    THIN_TURNS = "thin-turns"
    UNDRAWN = "cities-in-no-run"
    ENDING = "ending"
    SPECIAL = "special-run"
    MONEY = "money"
    WINNERS_MONEY = "winners-money"
    CITY_ROUND = "city-round"
    CITY_LATE = "city-late"
    CITY_NEVER = "city-never"
    FERRY_BOUGHT = "ferry-bought"
    FERRY_TRAINS = "ferry-trains"
    FERRY_GAIN = "ferry-gain"
    CROSSING_USED = "crossing-used"
    CROSSING_TRAINS = "crossing-trains"
    CROSSING_GAIN = "crossing-gain"
    CROSSING_LOST = "crossing-points-lost"


OF_TEMPERAMENTS = (Kind.TEMPERAMENT, Kind.START_BY_TEMPERAMENT)
WINS = frozenset({Kind.SEAT, Kind.START, Kind.BOT, *OF_TEMPERAMENTS})
"""Win rates, whose base is players."""
MEANS = frozenset(
    {Kind.ROUNDS, Kind.RUNS, Kind.MARGIN, Kind.MONEY, Kind.WINNERS_MONEY}
    | {Kind.LEAD_CHANGES, Kind.WINNERS_MULTIPLE}
    | {Kind.CITY_ROUND, Kind.FERRY_TRAINS, Kind.FERRY_GAIN}
    | {Kind.CROSSING_TRAINS, Kind.CROSSING_GAIN, Kind.CROSSING_LOST}
)
"""Averages. All other kinds are shares."""
OF_CITIES = (Kind.CITY_ROUND, Kind.CITY_LATE, Kind.CITY_NEVER)
OF_FERRIES = (Kind.FERRY_BOUGHT, Kind.FERRY_TRAINS, Kind.FERRY_GAIN)
OF_CROSSINGS = (Kind.CROSSING_USED, Kind.CROSSING_TRAINS, Kind.CROSSING_GAIN, Kind.CROSSING_LOST)
HISTOGRAMS = (Kind.ROUNDS, Kind.RUNS, Kind.MARGIN)
"""Of these it is also counted how often each value came up."""


class Flow(StrEnum):
    """Where a player's money comes from, or goes."""

    PRIZES = "prizes"
    BONUSES = "bonuses"
    FARES_IN = "fares-received"
    FEES_IN = "fees-received"
    FARES_OUT = "fares-paid"
    FEES_OUT = "fees-paid"
    TRACK = "track"
    FERRIES = "ferries"
    STARTS = "start-bonuses"
    CROSSINGS = "crossings"
    TOLLS = "tolls"
    LATER_BONUSES = "later-bonuses"
    ENTRY_FEES = "entry-fees"


PAYMENT = "payment/"
"""With its label after it, this names the flow of a payment of the house rules."""


def flows_on(board: Board) -> list[str]:
    """Without those of features that the board and its rules lack."""
    crossings = board.map.crossings
    needs = {
        Flow.STARTS: any(city.start_bonus for city in board.map.cities),
        Flow.CROSSINGS: any(it.points for it in crossings),
        Flow.TOLLS: any(it.toll for it in crossings),
        Flow.LATER_BONUSES: any(board.rules.money.later_bonus),
        Flow.ENTRY_FEES: bool(board.rules.runs.entry_fee),
    }
    payments = [PAYMENT + it for it in payment_labels(board.rules.payments)]
    return [it.value for it in Flow if needs.get(it, True)] + payments


class Measure(NamedTuple):
    kind: Kind
    name: str = ""
    """Of the seat (from "1"), city, bot, temperament, span, ending, special run or flow."""

    @property
    def unit(self) -> int:
        """What one player, game or run adds to the base."""
        return WHOLE if self.kind in WINS or self.kind in (Kind.LEADER, Kind.SKILL) else 1


def start_by_temperament(start: str, temperament: str) -> Measure:
    return Measure(Kind.START_BY_TEMPERAMENT, f"{start}/{temperament}")


def measures_of(
    board: Board, bots: Sequence[str], temperaments: Iterable[str] = TEMPERAMENTS
) -> list[Measure]:
    """All that there is to measure in these games. Those of one kind stand together."""
    map, keys = board.map, list(temperaments)
    places = map.starts.get(len(bots))
    starts = [board.place_name(at) for at in board.open_starts]
    starts = [it for it in starts if not places or it in places]
    named: dict[Kind, Sequence[str]] = {
        Kind.SEAT: [str(seat + 1) for seat in range(len(bots))],
        Kind.START: starts,
        Kind.TEMPERAMENT: keys,
        Kind.START_BY_TEMPERAMENT: [start_by_temperament(a, b).name for a in starts for b in keys],
        Kind.BOT: [bot_label(bot) for bot in bots],
        Kind.ENDING: [it.value for it in Ending],
        Kind.SPECIAL: [row.name for row in board.special_places],
        **dict.fromkeys([Kind.MONEY, Kind.WINNERS_MONEY], tuple(flows_on(board))),
        **dict.fromkeys(OF_CITIES, tuple(city.name for city in map.cities)),
        **dict.fromkeys(OF_FERRIES, tuple(ferry.name for ferry in map.ferries)),
        **dict.fromkeys(OF_CROSSINGS[:2], tuple(it.name for it in map.crossings)),
        **dict.fromkeys(OF_CROSSINGS[2:], tuple(it.name for it in map.crossings if it.points)),
    }
    return [Measure(kind, name) for kind in Kind for name in dict.fromkeys(named.get(kind, [""]))]
