"""From the defaults, a map's changes and house rules to the rules of a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, TypeAlias

from dampfross.engine.map import Map
from dampfross.engine.messages import DampfrossError, Message
from dampfross.engine.rules.dice import Dice
from dampfross.engine.rules.values import PLAYER_COUNTS, Rules

RuleChanges: TypeAlias = Mapping[str, Mapping[str, Any]]
"""Values by group and key, as a rules file has them: `{"ferry": {"price": 4}}`.

The player counts under `end.target` are strings, as in JSON.
"""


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
    known = rules_data(rules)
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
    return replace(rules, **groups)


def own_rules_title(map: Map, rules: Rules) -> Message | None:
    """What to call `rules`, if they are the map's own and no others."""
    if not map.rules or rules != (own := rules_for(map)) or rules.name != own.name:
        return None
    if map.rules_name:
        return Message("own-rules", "The map's own rules, “{name}”", name=map.rules_name)
    return Message("own-rules", "The map's own rules")


def merge_changes(*layers: RuleChanges) -> dict[str, dict[str, Any]]:
    """Merge key by key, later layers winning. Keys that begin with `x-` are left out."""
    merged: dict[str, dict[str, Any]] = {}
    for layer in layers:
        for group, values in _without_notes(layer).items():
            into = merged.setdefault(group, {})
            for key, value in _without_notes(values).items():
                into[key] = into.get(key, {}) | _targets(value) if key == "target" else value
    return merged


def rules_data(rules: Rules) -> dict[str, dict[str, Any]]:
    """Every value of `rules`, as a rules file would spell it."""
    groups = {it.name: getattr(rules, it.name) for it in fields(rules) if it.name != "name"}
    return {
        name: {it.name: _to_data(it.name, getattr(group, it.name)) for it in fields(group)}
        for name, group in groups.items()
    }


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
    return tuple(value) if isinstance(value, list) else value


def _to_data(key: str, value: Any) -> Any:
    if key == "dice":
        return value.to_data()
    if key == "target":
        return {str(count): cash for count, cash in zip(PLAYER_COUNTS, value, strict=True)}
    return list(value) if isinstance(value, tuple) else value
