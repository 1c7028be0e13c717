"""The rules' keys as the schema describes them, and their values in words."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

from dampfross.engine.files import schema_of
from dampfross.engine.files.schemas import Schema
from dampfross.engine.map import Map
from dampfross.engine.messages import tr, trc
from dampfross.engine.rules import (
    HouseRules,
    RuleChanges,
    Rules,
    merge_changes,
    rules_data,
    rules_for,
)
from dampfross.engine.rules.gallery import gallery
from dampfross.engine.rules.merging import UNGROUPED
from dampfross.engine.rules.sentences import house_rules

Key: TypeAlias = tuple[str, ...]
"""The way to one value, such as `("ferry", "price")` or `("end", "target", "4")`."""

PAYMENTS, NOTES = ("payments",), ("notes",)
_REPLACED_WHOLE = "runs", "prizes_by_trains"
_LONGEST_NAME = 60


class Rule(NamedTuple):
    key: Key
    title: str
    description: str
    schema: Schema


class Group(NamedTuple):
    title: str
    description: str
    rules: list[Rule]


def groups() -> list[Group]:
    return [
        Group(tr(schema["title"]), tr(schema["description"]), list(_rules((name,), schema, "")))
        for name, schema in schema_of("rules")["properties"].items()
        if "properties" in schema
    ]


def _rules(key: Key, parent: Schema, prefix: str) -> Iterator[Rule]:
    for name, schema in parent["properties"].items():
        title = prefix + tr(schema["title"])
        if "properties" in schema and (*key, name) != _REPLACED_WHOLE:
            yield from _rules((*key, name), schema, f"{title}, ")
        else:
            yield Rule((*key, name), title, tr(schema["description"]), schema)


def flat(values: Mapping[str, Any], key: Key = ()) -> dict[Key, Any]:
    flattened: dict[Key, Any] = {}
    for name, value in values.items():
        nested = isinstance(value, Mapping) and (*key, name) != _REPLACED_WHOLE
        flattened |= flat(value, (*key, name)) if nested else {(*key, name): value}
    return flattened


def values_of(rules: Rules) -> dict[Key, Any]:
    return flat({**UNGROUPED, **rules_data(rules)})


def nested(values: Mapping[Key, Any]) -> dict[str, Any]:
    """The opposite of `flat`, in the schema's order."""
    tree: dict[str, Any] = {}
    keys = [*(rule.key for group in groups() for rule in group.rules), PAYMENTS, NOTES]
    for key in filter(values.__contains__, keys):
        branch = tree
        for name in key[:-1]:
            branch = branch.setdefault(name, {})
        branch[key[-1]] = values[key]
    return tree


def in_words(value: object) -> str:
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    if isinstance(value, dict):
        return "; ".join(f"{key}: {in_words(it)}" for key, it in value.items())
    if isinstance(value, list) and value:
        return ", ".join(map(str, value))
    if isinstance(value, str):
        return trc("rule value", str(value))
    return tr("none") if value in (None, []) else str(value)


def changes_to(map: Map, rules: Rules) -> dict[str, Any]:
    """What a file must say so that this map is played under these rules."""
    own = values_of(rules_for(map))
    changed = {key: it for key, it in values_of(rules).items() if it != own.get(key)}
    return nested(changed)


def own_title(group: Group, title: str) -> str:
    """A single word, such as “Price”, needs its group to be understood."""
    return title if " " in title else f"{group.title} – {title}"


def name_for(map: Map, changes: RuleChanges) -> str:
    """For rules that the user has not named: the change itself, if there is only a short one."""
    for ready in gallery():
        if merge_changes(ready.changes) == merge_changes(changes):
            return ready.title
    said = house_rules(rules_for(replace(map, rules={}), HouseRules("", changes)))
    return (
        said[0].rstrip(".")
        if len(said) == 1 and len(said[0]) <= _LONGEST_NAME
        else tr("House rules")
    )


def matches(query: str, *texts: str) -> bool:
    """Whether each word of the query is somewhere in the texts."""
    whole = " ".join(texts).casefold()
    return all(word in whole for word in query.casefold().split())
