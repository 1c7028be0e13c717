"""Passing over the sound entries of long lists, for which `jsonschema` would take many seconds."""

import re
from typing import Any

from dampfross.engine.files.schemas import Schema

_TYPES = {str: "string", int: "integer", bool: "boolean", list: "array", dict: "object"}
_KEYWORDS = {"title", "description", "format", "type", "pattern", "minimum", "maximum", "items"}
_KEYWORDS |= {"properties", "required", "patternProperties", "additionalProperties", "enum"}


def is_surely_valid(value: Any, schema: Schema) -> bool:
    """False means only that the validator must look.

    >>> [is_surely_valid(it, {"type": "integer", "maximum": 6}) for it in (6, 7, "6", True)]
    [True, False, False, False]
    """
    kind = _TYPES.get(type(value))
    if not (kind and schema.keys() <= _KEYWORDS and kind in schema.get("type", ())):
        return False
    if "enum" in schema:
        return value in schema["enum"]
    if kind == "string":
        return "pattern" not in schema or bool(re.search(schema["pattern"], value))
    if kind == "integer":
        return bool(schema.get("minimum", value) <= value <= schema.get("maximum", value))
    if kind == "array":
        return all(is_surely_valid(it, schema.get("items", {})) for it in value)
    if kind == "object":
        known = schema.get("properties", {})
        is_whole = all(key in value for key in schema.get("required", ()))
        return is_whole and all(
            is_surely_valid(it, known.get(key, {})) for key, it in value.items()
        )
    return True
