"""Ready house rules, each with the grievance that it is meant to answer."""

from enum import StrEnum
from typing import Any, NamedTuple

from dampfross.engine.messages import tr, trc
from dampfross.engine.rules.merging import HouseRules, RuleChanges, merge_changes, rules_data
from dampfross.engine.rules.values import Rules


class Grievance(StrEnum):
    RUNAWAY = "runaway"
    NO_RACE = "no-race"
    LOW_ROLLS = "low-rolls"
    SAME_CITIES = "same-cities"
    TOO_LONG = "too-long"

    @property
    def words(self) -> str:
        return {
            Grievance.RUNAWAY: tr("The leader runs away"),
            Grievance.NO_RACE: tr("Nobody enters"),
            Grievance.LOW_ROLLS: tr("Low rolls are dull"),
            Grievance.SAME_CITIES: tr("The same cities keep coming up"),
            Grievance.TOO_LONG: tr("The game drags on"),
        }[self]


class ReadyRule(NamedTuple):
    title: str
    grievance: Grievance
    changes: RuleChanges

    def on_top_of(self, rules: Rules) -> dict[str, Any]:
        """The changes that add it to `rules`, whose own payments stay."""
        own, new = rules_data(rules).get("payments", []), self.changes.get("payments", [])
        payments = {"payments": own + [it for it in new if it not in own]} if new else {}
        return merge_changes(self.changes, payments)

    @property
    def house(self) -> HouseRules:
        return HouseRules(self.title, self.changes)


def gallery() -> list[ReadyRule]:
    def payment(title: str, grievance: Grievance, **parts: object) -> ReadyRule:
        return ReadyRule(title, grievance, {"payments": [{"name": title, **parts}]})

    runaway, no_race, low_rolls, same_cities, too_long = Grievance
    prizes = {"3": [20, 12, 8], "4": [20, 14, 10, 8]}
    return [
        payment(trc("shipped", "Subsidy"), runaway, when="run-ends", who="poorest", amount=5),
        payment(tr("Wealth tax"), runaway, when="run-ends", amount=-1, per="cash", each=50),
        ReadyRule(tr("Second into a city"), runaway, {"money": {"later_bonus": [3]}}),
        ReadyRule(tr("Equal budgets"), runaway, {"runs": {"reinvest": "fixed", "budget": 10}}),
        ReadyRule(tr("The richest speaks first"), runaway, {"runs": {"order": "richest"}}),
        payment(tr("Consolation"), no_race, when="run-ends", who="losers", amount=3),
        ReadyRule(tr("Prizes by entrants"), no_race, {"runs": {"prizes_by_trains": prizes}}),
        ReadyRule(tr("Long runs pay more"), no_race, {"runs": {"distance_per_unit": 3}}),
        ReadyRule(tr("Saving up"), low_rolls, {"build": {"carry_over": 3}}),
        ReadyRule(tr("Average die"), low_rolls, {"build": {"dice": [2, 3, 3, 4, 4, 5]}}),
        ReadyRule(tr("Runs from cards"), same_cities, {"runs": {"deck": True}}),
        ReadyRule(tr("Eighteen runs"), too_long, {"end": {"runs": 18}}),
    ]
