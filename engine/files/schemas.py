"""The JSON Schemas, and the types that they give to what was typed."""

import json
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, Literal, TypeAlias
from unicodedata import normalize

from dampfross.engine.files.yaml.source import is_note
from dampfross.engine.files.yaml.tree import Node

FileKind: TypeAlias = Literal["map", "rules", "game", "lab"]
Schema: TypeAlias = dict[str, Any]

VERSION = 1

_MOST_WITHOUT_BRACKETS = 10_000
_NULLS = frozenset({"", "~", "null"})
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_INTEGER = re.compile(r"([-+]?[0-9]{1,15})(\.0)?")


def format_name(kind: FileKind) -> str:
    return f"dampfross-{kind}/{VERSION}"


@cache
def schema_of(kind: FileKind) -> Schema:
    """The JSON Schema of a kind of file, with every `$ref` filled in. Do not change it.

    >>> schema_of("rules")["properties"]["ferry"]["properties"]["price"]["title"]
    'Price'
    """
    file = f"{kind}.schema.json"
    schema: Schema = _resolved(_schema_file(file), file)
    return schema


@cache
def _schema_file(name: str) -> Any:
    return json.loads(files("dampfross.schemas").joinpath(name).read_text(encoding="utf-8"))


def _resolved(part: Any, file: str) -> Any:
    if not isinstance(part, dict):
        return part
    own = {key: _resolved(it, file) for key, it in part.items() if not key.startswith("$")}
    if "$ref" not in part:
        return own
    other, _, name = part["$ref"].partition("#/$defs/")
    return _resolved(_schema_file(other or file)["$defs"][name], other or file) | own


def types_of(schema: Schema) -> list[str]:
    types = schema.get("type", [])
    return [types] if isinstance(types, str) else list(types)


def typed(node: Node, schema: Schema) -> Any:
    """The data under `node`, each scalar in the type that the schema expects, without notes.

    What does not fit is passed on as it is, for the validator to report.
    """
    types, value = types_of(schema), node.value
    if isinstance(value, str):
        return _scalar(node, value, schema, types)
    if isinstance(value, list):
        items = schema.get("items", {})
        return [typed(item, items) for item in value]
    if "array" in types and "object" in types_of(schema["items"]):
        return [typed(node, schema["items"])]
    known, others = schema.get("properties", {}), schema.get("additionalProperties") or {}
    return {
        key: typed(child, known.get(key, others))
        for key, child in value.items()
        if not is_note(key)
    }


def _scalar(node: Node, text: str, schema: Schema, types: list[str]) -> Any:
    if types == ["string"] and "enum" not in schema:
        return normalize("NFC", text)
    word = text.strip().lower()
    is_null = not node.style and word in _NULLS
    if is_null and "null" in types:
        return None
    if "integer" in types and (number := _INTEGER.fullmatch(word)):
        return int(number[1])
    if "boolean" in types and word in _BOOLEANS:
        return _BOOLEANS[word]
    if "string" in types:
        if is_null and "object" in types and "required" not in schema:
            return {}
        return word if word in schema.get("enum", ()) else normalize("NFC", text)
    if "array" in types:
        items = schema["items"]
        holds_names = types_of(items) == ["string"] and "pattern" not in items
        if is_null and not (holds_names and word):
            return []
        is_single = holds_names or types_of(items) == ["object"]
        parts = [text] if is_single else text.split(",", _MOST_WITHOUT_BRACKETS)
        if len(parts) > 1:
            parts = [it.strip() for it in parts if it.strip()]
        return [typed(Node(node.start, node.end, part, node.style), items) for part in parts]
    return {} if is_null and types == ["object"] else text


def plain_data(value: Any) -> Any:
    """Rule changes and the like in the types that reading gives them, without empty groups."""
    if isinstance(value, Mapping):
        pairs = ((str(key), plain_data(it)) for key, it in value.items())
        return {key: it for key, it in pairs if it != {} and not is_note(key)}
    return list(map(plain_data, value)) if isinstance(value, tuple | list) else value
