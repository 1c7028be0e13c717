"""Warnings for what YAML reads, without a word of complaint, otherwise than it was meant."""

import re
from collections.abc import Iterator
from itertools import islice

from dampfross.engine.checks import Problem, Severity
from dampfross.engine.checks.wording import brief
from dampfross.engine.files.reading import Reading
from dampfross.engine.files.yaml.limits import MAX_PROBLEMS
from dampfross.engine.files.yaml.tree import Tree
from dampfross.engine.messages import Message

_TEXT_KEYS = frozenset({"name", "author", "notes", "text", "image"})
_NUMBER_LISTS = frozenset({"prizes", "dice"})
_CUT_OFF = re.compile(r"[ \t]*(#[^\s#].*)")
_THOUSANDS = re.compile(r"(?<![0-9])([0-9]{1,3}),([0-9]{3})(?![0-9])")


def misreadings(reading: Reading) -> Iterator[Problem]:
    tree = reading.tree
    for offset, message in islice(_found(tree), MAX_PROBLEMS):
        yield Problem(Severity.WARNING, message, file=reading.file, line=tree.line_at(offset))


def _found(tree: Tree) -> Iterator[tuple[int, Message]]:
    for name, node in tree.idle_anchors.items():
        message = Message(
            "dropped-word",
            "“&{name}” is not read as part of the text. Put text that begins with “&” between "
            "quotes.",
            name=brief(name),
        )
        yield node.start, message
    for node in tree.root.walk():
        key = node.key.value if node.key else ""
        if key in _TEXT_KEYS and not node.style and (cut := _CUT_OFF.match(tree.text, node.end)):
            message = Message(
                "dropped-word",
                "“{words}” is read as a comment. Put text with a “#” in it between quotes, or a "
                "blank after the “#” of a comment.",
                words=brief(cut[1].rstrip()),
            )
            yield node.end, message
        elif key in _NUMBER_LISTS:
            yield from _split_numbers(tree.text, node.start, node.end)


def _split_numbers(text: str, start: int, end: int) -> Iterator[tuple[int, Message]]:
    """`1,000` is two numbers. So is `200,100`, which is meant so if no comma has a blank."""
    for found in _THOUSANDS.finditer(text, start, end):
        first, second = found.groups()
        if second[0] == "0" or len(first) < 3 or ", " in text[start:end]:
            message = Message(
                "split-number",
                "“{typed}” is read as two numbers, {first} and {second}. Write {joined} for one "
                "number, or put a blank after the comma.",
                typed=found[0],
                first=first,
                second=second,
                joined=first + second,
            )
            yield found.start(), message
