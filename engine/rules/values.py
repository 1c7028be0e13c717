"""Every number and switch of the game. The defaults here are the rulebook's."""

from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from dampfross.engine.rules.dice import Dice
from dampfross.engine.rules.payments import Payment

PLAYER_COUNTS = range(2, 7)


@dataclass(frozen=True)
class MoneyRules:
    start: int = 20
    city_bonus: int = 6
    later_bonus: tuple[int, ...] = field(default=(), kw_only=True)

    def bonus_after(self, earlier: int) -> int:
        """What a city pays that so many players, at least one, have on their networks already."""
        return self.later_bonus[earlier - 1] if earlier <= len(self.later_bonus) else 0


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
    carry_over: int = field(default=0, kw_only=True)

    @property
    def most_points(self) -> int:
        """What one player can have in a turn."""
        return self.dice.best + self.carry_over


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
    reinvest: Literal["income", "tithe", "fixed", "none"] = "income"
    _: KW_ONLY
    budget: int = 10
    order: Literal["seats", "richest", "poorest"] = "seats"
    entry_fee: int = 0
    prizes_by_trains: tuple[tuple[int, tuple[int, ...]], ...] | None = None
    """Numbers of trains, rising, each with its prizes."""
    distance_per_unit: int | None = None
    deck: bool = False
    special_cycle: tuple[int, ...] | None = None

    def prizes_for(self, trains: int, extra: int = 0) -> tuple[int, ...]:
        """The prizes of a race of so many trains, with `extra` on the first.

        >>> rules = RunRules(prizes_by_trains=((1, (10,)), (3, (16, 9, 5))))
        >>> rules.prizes_for(2), rules.prizes_for(4, extra=2)
        ((10,), (18, 9, 5))
        """
        prizes = self.prizes
        for least, listed in self.prizes_by_trains or ():
            prizes = listed if least <= trains else prizes
        return (prizes[0] + extra, *prizes[1:]) if extra else prizes

    def special_runs(self, every: int) -> tuple[int, ...]:
        """Which runs are special on a map that says `every`. The last one ends the cycle."""
        return tuple(sorted(set(self.special_cycle or (every,))))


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
    payments: tuple[Payment, ...] = field(default=(), kw_only=True)
    notes: str = field(default="", kw_only=True)
    """Rules in the group's own words, which nothing enforces."""


def joint_points(total: int) -> int:
    """What partners build for, given the sum of their two rolls."""
    return total * 3 // 4
