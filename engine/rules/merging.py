"""From the defaults, a map's changes and house rules to the rules of a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass, replace
from typing import Any, TypeAlias

from dampfross.engine.map import Map
from dampfross.engine.messages import DampfrossError, Message
from dampfross.engine.rules.dice import Dice
from dampfross.engine.rules.payments import Payment
from dampfross.engine.rules.values import PLAYER_COUNTS, Rules

RuleChanges: TypeAlias = Mapping[str, Any]
"""Values by group and key, as a rules file has them: `{"ferry": {"price": 4}}`.

Numbers that serve as keys are strings, as in JSON. `payments` and `notes` are in no group.
"""

UNGROUPED: Mapping[str, Any] = {"payments": [], "notes": ""}
"""With their defaults."""
_SINCE_RELEASE_1 = {
    "money": ["later_bonus"],
    "build": ["carry_over"],
    "runs": [
        *("budget", "order", "entry_fee", "prizes_by_trains"),
        *("distance_per_unit", "deck", "special_cycle"),
    ],
}


@dataclass(frozen=True)
class HouseRules:
    """What a rules file and those that it extends spell out. It takes precedence over a map."""

    name: str = Rules.name
    changes: RuleChanges = field(default_factory=dict, hash=False)


def rules_for(map: Map, house: HouseRules | None = None) -> Rules:
    """The defaults, then the map's changes, then the house rules.

    >>> map = replace(Map.blank("Sheet", 2, 2), rules={"ferry": {"price": 9, "fare": 1}})
    >>> ferry = rules_for(map, HouseRules("Cheap", {"ferry": {"price": 2}})).ferry
    >>> ferry.price, ferry.fare, ferry.handling
    (2, 1, 2)
    """
    house = house or HouseRules()
    rules = Rules((house == HouseRules() and map.rules_name) or house.name)
    merged = merge_changes(rules_data(rules), map.rules, house.changes)
    payments = tuple(Payment.from_data(it) for it in merged.pop("payments", ()))
    notes, known = merged.pop("notes", ""), rules_data(rules)
    for group, values in merged.items():
        for key in values:
            if key not in known.get(group, ()):
                raise DampfrossError(
                    Message("schema", "There is no rule “{key}”.", key=f"{group}.{key}")
                )
    groups = {
        group: replace(
            getattr(rules, group), **{key: _from_data(key, it) for key, it in merged[group].items()}
        )
        for group in known
    }
    return replace(rules, **groups, payments=payments, notes=notes)


def own_rules_title(map: Map, rules: Rules) -> Message | None:
    """What to call `rules`, if they are the map's own and no others."""
    if not map.rules or rules != (own := rules_for(map)) or rules.name != own.name:
        return None
    if map.rules_name:
        return Message("own-rules", "The map's own rules, “{name}”", name=map.rules_name)
    return Message("own-rules", "The map's own rules")


def merge_changes(*layers: RuleChanges) -> dict[str, Any]:
    """Merge key by key, later layers winning. Keys that begin with `x-` are left out."""
    merged: dict[str, Any] = {}
    for layer in layers:
        for group, values in _without_notes(layer).items():
            if group in UNGROUPED:
                merged[group] = values
                continue
            into = merged.setdefault(group, {})
            for key, value in _without_notes(values).items():
                if key == "target":
                    value = into.get(key, {}) | _targets(value)
                elif isinstance(value, Mapping):
                    value = _without_notes(value) or None
                into[key] = value
    return merged


def rules_data(rules: Rules) -> dict[str, Any]:
    """Every value of `rules`, as a rules file would spell it; payments and notes if it has any."""
    groups = {it.name: getattr(rules, it.name) for it in fields(rules)}
    data: dict[str, Any] = {
        name: {it.name: _to_data(it.name, getattr(group, it.name)) for it in fields(group)}
        for name, group in groups.items()
        if is_dataclass(group)
    }
    ungrouped = {"payments": [it.to_data() for it in rules.payments], "notes": rules.notes}
    return data | {key: it for key, it in ungrouped.items() if it}


def rules_in_full(map: Map, rules: Rules) -> dict[str, Any]:
    """What a file that also holds `map` says of `rules`.

    The keys that release 1 lacked are left out where neither has them, so that its files are
    saved as they were, and it can open those that need nothing new.
    """
    standard, own = (rules_data(it) for it in (Rules(), rules_for(map)))
    data = rules_data(rules)
    for group, keys in _SINCE_RELEASE_1.items():
        for key in keys:
            if data[group][key] == own[group][key] == standard[group][key]:
                del data[group][key]
    return data | {key: it for key, it in UNGROUPED.items() if key in own and key not in data}


def _without_notes(values: Mapping[str, Any]) -> dict[str, Any]:
    return {str(key): it for key, it in values.items() if not str(key).startswith("x-")}


def _targets(value: int | Mapping[str, int]) -> dict[str, int]:
    if isinstance(value, int):
        return {str(count): value for count in PLAYER_COUNTS}
    return _without_notes(value)


def _from_data(key: str, value: Any) -> Any:
    if key == "dice":
        return Dice.parse(value)
    if key == "target":
        return tuple(value[str(count)] for count in PLAYER_COUNTS)
    if isinstance(value, Mapping):
        return tuple(sorted((int(count), tuple(it)) for count, it in value.items()))
    return tuple(value) if isinstance(value, list) else value


def _to_data(key: str, value: Any) -> Any:
    if key == "dice":
        return value.to_data()
    if key == "target":
        return {str(count): cash for count, cash in zip(PLAYER_COUNTS, value, strict=True)}
    if key == "prizes_by_trains" and value:
        return {str(count): list(prizes) for count, prizes in value}
    return list(value) if isinstance(value, tuple) else value
