"""Every number and switch of the game. The defaults here are the rulebook's."""

from dataclasses import dataclass, field
from typing import Literal

from dampfross.engine.rules.dice import Dice

PLAYER_COUNTS = range(2, 7)


@dataclass(frozen=True)
class MoneyRules:
    start: int = 20
    city_bonus: int = 6


@dataclass(frozen=True)
class BuildRules:
    dice: Dice = field(default_factory=Dice)
    shared_roll: bool = False
    rotate_first: bool = True
    distinct_exits: bool = False
    abroad: bool = False
    joint: bool = True
    cities_left: int = 0
    max_rounds: int | None = None
    max_link_cost: int | None = None


@dataclass(frozen=True)
class CostRules:
    plain: int = 1
    slope: int = 3
    mountain: int = 5
    river: int = 2


@dataclass(frozen=True)
class FeeRules:
    junction: int = 1
    parallel_half: int = 2


@dataclass(frozen=True)
class FerryRules:
    price: int = 6
    fare: int = 3
    handling: int = 2
    max_per_player: int | None = None
    distinct_ports: bool = False


@dataclass(frozen=True)
class RunRules:
    dice: Dice = field(default_factory=Dice)
    min_distance: int = 6
    fare: int = 1
    fare_cap: int | None = 10
    climb: int = 1
    prizes: tuple[int, ...] = (20, 10)
    joint: bool = True
    chain: bool = False
    special: bool = False
    reinvest: Literal["income", "tithe", "none"] = "income"


@dataclass(frozen=True)
class EndRules:
    target: tuple[int, ...] = (250, 250, 225, 200, 200)
    """One for each of `PLAYER_COUNTS`."""
    runs: int | None = None

    def target_for(self, players: int) -> int | None:
        """The cash that ends the game, or None if runs are counted instead."""
        return None if self.runs else self.target[PLAYER_COUNTS.index(players)]


@dataclass(frozen=True)
class Rules:
    """The rules of one game, grouped as in a rules file. `Rules()` is the standard game."""

    name: str = field(default="Dampfross", compare=False)
    money: MoneyRules = MoneyRules()
    build: BuildRules = BuildRules()
    costs: CostRules = CostRules()
    fees: FeeRules = FeeRules()
    ferry: FerryRules = FerryRules()
    runs: RunRules = RunRules()
    end: EndRules = EndRules()


def joint_points(total: int) -> int:
    """What partners build for, given the sum of their two rolls."""
    return total * 3 // 4
