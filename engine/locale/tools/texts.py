"""Finding every text that needs a translation, in a checkout of the project."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from dampfross.engine.files.schemas import Schema, schema_of

_ROOT = Path(__file__).resolve().parents[3]
TEMPLATES_AT = {"tr": [0], "trn": [0, 1], "trc": [1], "Message": [1], "Message.counted": [1, 2]}
_ARGPARSE = (
    "usage: ",
    "positional arguments",
    "options",
    "show this help message and exit",
    "%(prog)s: error: %(message)s\n",
    "argument %(argument_name)s: %(message)s",
    "the following arguments are required: %s",
    "unrecognized arguments: %s",
    "not allowed with argument %s",
    "ignored explicit argument %r",
    "expected one argument",
    "expected at least one argument",
    "ambiguous option: %(option)s could match %(matches)s",
    "invalid %(type)s value: %(value)r",
    "invalid choice: %(value)r (choose from %(choices)s)",
)
"""Those of argparse's own words that our commands can come to."""
_SYSTEM = (
    "No such file or directory",
    "Permission denied",
    "Is a directory",
    "Not a directory",
    "No space left on device",
    "Read-only file system",
    "File name too long",
    "Input/output error",
)
"""The usual reasons that the system gives, in English, for a file that fails."""


class Text(NamedTuple):
    forms: tuple[str, ...]
    """The template, or its singular and plural."""
    context: str | None
    file: str


def all_texts() -> Iterator[Text]:
    for folder in ("engine", "editor"):
        for path in _files(folder, "*.py"):
            yield from texts_in(path.read_text(encoding="utf-8"), _name(path))
    for group in schema_of("rules")["properties"].values():
        if "title" in group:
            yield from _in_schema(group)
    for path in _files("maps", "*.yaml"):
        data = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
        for key in ("name", "notes"):
            if key in data:
                yield Text((data[key],), "shipped", _name(path))
        for payment in data.get("payments", ()):
            yield Text((payment["name"],), "shipped", _name(path))
    for words in _ARGPARSE:
        yield Text((words,), "argparse", "editor/cli/commands.py")
    for words in _SYSTEM:
        yield Text((words,), "system", "engine/files/disk.py")


def texts_in(source: str, file: str) -> Iterator[Text]:
    """
    >>> list(texts_in('say(trc("verb", "Play"))', "a.py"))
    [Text(forms=('Play',), context='verb', file='a.py')]
    """
    calls = (it for it in ast.walk(ast.parse(source)) if isinstance(it, ast.Call))
    for call in sorted(calls, key=lambda it: (it.lineno, it.col_offset)):
        function = ast.unparse(call.func)
        if places := TEMPLATES_AT.get(function):
            forms = tuple(_literal(call.args[place]) for place in places)
            if all(forms):
                yield Text(forms, _literal(call.args[0]) if function == "trc" else None, file)


def _literal(node: ast.expr) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _in_schema(schema: Schema) -> Iterator[Text]:
    for key in ("title", "description"):
        if key in schema:
            yield Text((schema[key],), None, "schemas/rules.schema.json")
    for choice in schema.get("enum", ()):
        yield Text((choice,), "rule value", "schemas/rules.schema.json")
    for part in schema.get("properties", {}).values():
        yield from _in_schema(part)


def _files(folder: str, pattern: str) -> list[Path]:
    return sorted((_ROOT / folder).rglob(pattern), key=_name)


def _name(path: Path) -> str:
    return path.relative_to(_ROOT).as_posix()
