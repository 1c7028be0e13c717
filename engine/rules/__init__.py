"""The rules as values, and how changes to them are merged."""

from dampfross.engine.rules.dice import Dice
from dampfross.engine.rules.merging import (
    HouseRules,
    RuleChanges,
    merge_changes,
    rules_data,
    rules_for,
)
from dampfross.engine.rules.payments import Payment
from dampfross.engine.rules.values import PLAYER_COUNTS, Rules

__all__ = [
    "PLAYER_COUNTS",
    "Dice",
    "HouseRules",
    "Payment",
    "RuleChanges",
    "Rules",
    "merge_changes",
    "rules_data",
    "rules_for",
]
