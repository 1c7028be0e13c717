"""Data held against its schema, with what does not fit put in a designer's words."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any

from dampfross.engine.checks import Pointer, Problem
from dampfross.engine.checks.problem import error
from dampfross.engine.checks.wording import brief, nearest
from dampfross.engine.files.schema_fast_path import is_surely_valid
from dampfross.engine.files.schemas import FileKind, Schema, schema_of, typed, types_of
from dampfross.engine.files.yaml.limits import MAX_PROBLEMS
from dampfross.engine.files.yaml.tree import Node
from dampfross.engine.messages import Message

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator, ValidationError


@cache
def _validator(kind: FileKind) -> "Draft202012Validator":
    from jsonschema import Draft202012Validator, validators

    def items(validator: Any, item: Schema, value: Any, schema: Schema) -> Any:
        for index, entry in enumerate(value if isinstance(value, list) else ()):
            if not is_surely_valid(entry, item):
                yield from validator.descend(entry, item, path=index)

    extended: Any = validators.extend(Draft202012Validator, {"items": items})  # type: ignore[no-untyped-call]
    validator: Draft202012Validator = extended(schema_of(kind))
    return validator


def schema_problems(data: Any, kind: FileKind) -> list[Problem]:
    problems: dict[Problem, None] = {}
    for fault in islice(_validator(kind).iter_errors(data), MAX_PROBLEMS):
        for problem in islice(_reworded(fault), MAX_PROBLEMS):
            if problem.code == "too-large":
                return [problem]
            problems[problem] = None
    return list(problems)


def _reworded(fault: "ValidationError") -> Iterator[Problem]:
    pointer: Pointer = tuple(fault.absolute_path)
    assert isinstance(fault.schema, dict)
    schema: Schema = fault.schema
    value: Any = fault.instance
    if fault.validator in ("additionalProperties", "required"):
        yield from _keys(schema, value, pointer)
        return
    key = next((brief(step) for step in reversed(pointer) if isinstance(step, str)), "")
    if fault.validator in ("minItems", "maxItems"):
        yield error(_count(schema, key, len(value)), pointer)
    elif isinstance(value, list | dict):
        message = Message(
            "schema",
            "“{key}” takes {expected}, not {found}. Check the brackets and the indentation.",
            key=key,
            expected=_expected(schema),
            found=_expected({"type": "array" if isinstance(value, list) else "object"}),
        )
        yield error(message, pointer)
    elif not str(value).strip():
        message = Message(
            "schema", "“{key}” is empty. It takes {expected}.", key=key, expected=_expected(schema)
        )
        yield error(message, pointer)
    elif isinstance(pointer[-1], int) and _are_several(str(value), schema):
        message = Message(
            "schema",
            "“{value}” is read as one entry of “{key}”. Put commas between the entries.",
            value=brief(str(value)),
            key=key,
        )
        yield error(message, pointer)
    else:
        message = Message(
            "schema",
            "“{value}” does not fit under “{key}”, which takes {expected}.",
            value=brief(str(value)),
            key=key,
            expected=_expected(schema),
        )
        yield error(message, pointer)


def _are_several(text: str, entry: Schema) -> bool:
    """As in `11 12`, or in a ferry's route that is written like a path."""
    parts = re.split(r"[\s;/–-]+" if entry.get("format") == "hex" else r"[\s;/]+", brief(text))
    return len(parts) > 1 and all(
        is_surely_valid(typed(Node(0, 0, it), entry), entry) for it in parts
    )


def _keys(schema: Schema, given: dict[str, Any], pointer: Pointer) -> Iterator[Problem]:
    known = schema["properties"]
    meant = set()
    for key in (key for key in given if key not in known):
        joined = key.partition(":")[0] if key.partition(":")[0] in known else None
        likely = joined or nearest(key, (it for it in known if it not in given))
        meant.add(likely)
        if joined:
            message = Message("schema", "Put a blank after the colon in “{key}”.", key=brief(key))
        elif "." in key and key.partition(".")[0] in known:
            group, _, inner = key.partition(".")
            message = Message(
                "schema",
                "A file nests its keys. Write “{key}” as: {nested}",
                key=brief(key),
                nested=f"{group}: {{{brief(inner)}: …}}",
            )
        elif likely:
            message = Message(
                "schema",
                "There is no key “{key}” here. Did you mean “{likely}”?",
                key=brief(key),
                likely=likely,
            )
        elif given[key] == "":
            message = Message(
                "schema",
                "“{key}” is read as a key without a value. Put several values between square "
                "brackets, and text that holds a comma between quotes.",
                key=brief(key),
            )
        else:
            message = Message(
                "schema",
                "There is no key “{key}” here, only {known}. A key of your own begins with “x-”.",
                key=brief(key),
                known=list(known),
            )
        yield error(message, (*pointer, key))
    for key in schema.get("required", ()):
        if key not in given and key not in meant:
            message = Message(
                "schema",
                "“{key}” is missing here. It takes {expected}.",
                key=key,
                expected=_expected(known[key]),
            )
            yield error(message, pointer)


def _count(schema: Schema, key: str, count: int) -> Message:
    if "minItems" not in schema:
        return Message(
            "too-large",
            "“{key}” has {count} entries. Keep at most {limit}.",
            key=key,
            count=count,
            limit=schema["maxItems"],
        )
    if schema["minItems"] == schema["maxItems"]:
        return Message(
            "schema",
            "“{key}” takes exactly {size} entries, not {count}.",
            key=key,
            size=schema["minItems"],
            count=count,
        )
    return Message(
        "schema",
        "“{key}” takes {least} to {most} entries, not {count}.",
        key=key,
        least=schema["minItems"],
        most=schema["maxItems"],
        count=count,
    )


def _expected(schema: Schema) -> Message:
    """What the schema asks for, as a phrase."""
    types = types_of(schema)
    if phrase := _formats().get(schema.get("format", "")):
        return phrase
    if "const" in schema:
        return Message("expected", "the words {words}", words=schema["const"])
    if "enum" in schema:
        return Message("expected", "one of {choices}", choices=schema["enum"])
    if "integer" in types and "maximum" in schema:
        bounds = {"least": schema["minimum"], "most": schema["maximum"]}
        if "null" in types:
            return Message("expected", "a whole number from {least} to {most}, or null", **bounds)
        return Message("expected", "a whole number from {least} to {most}", **bounds)
    if types == ["object"] and "properties" in schema:
        return Message("expected", "keys such as {keys}", keys=list(schema["properties"])[:3])
    if types == ["string", "object"]:
        return Message("expected", "a name, or keys with values")
    return {
        "integer": Message("expected", "a whole number"),
        "boolean": Message("expected", "true or false"),
        "string": Message("expected", "text"),
        "array": Message("expected", "a list"),
        "object": Message("expected", "keys with values"),
    }[types[0]]


@cache
def _formats() -> dict[str, Message]:
    return {
        "hex": Message("expected", "a row's letters and a column's number, such as B12"),
        "side": Message("expected", "sides, each as the two hexes beside it, such as B2-B3"),
        "path": Message("expected", "paths of two or more hexes, such as A1-A2-B2"),
        "terrain": Message("expected", "a “|” and below it the rows, one symbol for each hex"),
        "bot": Message("expected", "club, greedy, master, planner or random"),
        "seed": Message("expected", "a whole number"),
        "sums": Message("expected", "six whole numbers with blanks between them"),
        "products": Message("expected", "four whole numbers with blanks between them"),
        "letter": Message("expected", "a letter from A to Z"),
        "symbol": Message("expected", "a single character"),
        "colour": Message("expected", 'a colour between quotes, such as "#9bb88a"'),
        "roll": Message("expected", "rolls such as 5, or 1 even and 1 odd for two dice"),
        "dice": Message(
            "expected", "dice from 1d1 to 10d100, or one die's faces such as [2, 3, 3, 4, 4, 5]"
        ),
    }
