"""The rules' keys as the schema describes them, and their values in words."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from dampfross.engine.files import schema_of
from dampfross.engine.files.schemas import Schema
from dampfross.engine.map import Map
from dampfross.engine.messages import tr, trc
from dampfross.engine.rules import Rules, rules_data, rules_for

Key: TypeAlias = tuple[str, ...]
"""The way to one value, such as `("ferry", "price")` or `("end", "target", "4")`."""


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
        if "properties" in schema:
            yield from _rules((*key, name), schema, f"{title}, ")
        else:
            yield Rule((*key, name), title, tr(schema["description"]), schema)


def flat(values: Mapping[str, Any], key: Key = ()) -> dict[Key, Any]:
    flattened: dict[Key, Any] = {}
    for name, value in values.items():
        nested = isinstance(value, Mapping)
        flattened |= flat(value, (*key, name)) if nested else {(*key, name): value}
    return flattened


def nested(values: Mapping[Key, Any]) -> dict[str, Any]:
    """The opposite of `flat`, in the schema's order."""
    tree: dict[str, Any] = {}
    for key in (rule.key for group in groups() for rule in group.rules if rule.key in values):
        branch = tree
        for name in key[:-1]:
            branch = branch.setdefault(name, {})
        branch[key[-1]] = values[key]
    return tree


def in_words(value: object) -> str:
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    if isinstance(value, dict):
        amounts = list(value.values())
        return in_words(amounts[0] if len(set(amounts)) == 1 else amounts)
    if isinstance(value, list):
        return ", ".join(map(str, value))
    if isinstance(value, str):
        return trc("rule value", str(value))
    return tr("none") if value is None else str(value)


def differences(rules: Rules) -> list[str]:
    """A line for each rule that is not the standard one."""
    standard, schemas = rules_data(Rules()), schema_of("rules")["properties"]
    return [
        f"{tr(schemas[group]['title'])} – {tr(schemas[group]['properties'][key]['title'])}: "
        + in_words(value)
        for group, values in rules_data(rules).items()
        for key, value in values.items()
        if value != standard[group][key]
    ]


def changes_to(map: Map, rules: Rules) -> dict[str, Any]:
    """What a file must say so that this map is played under these rules."""
    own = flat(rules_data(rules_for(map)))
    changed = {key: it for key, it in flat(rules_data(rules)).items() if it != own.get(key)}
    return nested(changed)


def own_title(group: Group, title: str) -> str:
    """A single word, such as “Price”, needs its group to be understood."""
    return title if " " in title else f"{group.title} – {title}"


def name_for(changes: Mapping[Key, Any]) -> str:
    """For rules that the user has not named: the change itself, if there is only one."""
    titles = {rule.key: own_title(group, rule.title) for group in groups() for rule in group.rules}
    names = [f"{titles[key]}: {in_words(it)}" for key, it in changes.items() if key in titles]
    return names[0] if len(names) == 1 else tr("House rules")
