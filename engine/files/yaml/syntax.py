"""Allowances for YAML as people type it, and plain words for what it cannot take."""

import re
from collections.abc import Callable

import yaml

from dampfross.engine.files.yaml.limits import too_deep
from dampfross.engine.messages import Message

_QUOTED = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')
_ESCAPE = re.compile(r"\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})|\\.", re.IGNORECASE)
_PASTE_ERROR = re.compile(r"^ *+(?:(?P<fence>```)|(?P<slashes>//)|(?:- )?(?:\w++:|-)\xa0)", re.M)
_HIDDEN_BREAK = re.compile("[\x85\u2028\u2029]")
_INDENT = re.compile(r"[^\S\n]*")


def plain_lines(text: str) -> str:
    """`text` without a byte order mark, with every line ended by a line feed."""
    text = text.removeprefix("\ufeff").removesuffix("\x1a")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text if text.endswith("\n") else text + "\n"


def join_surrogates(text: str) -> str:
    """JSON spells an emoji as two escapes, YAML as one. Blanks after the quote keep the length."""

    def join(escape: re.Match[str]) -> str:
        if not escape[1]:
            return escape[0]
        code = 0x10000 + (int(escape[1], 16) - 0xD800) * 0x400 + int(escape[2], 16) - 0xDC00
        return f"\\U{code:08x}"

    if not text.lstrip().startswith("{") or not re.search(r"\\u[dD]", text):
        return text
    return _QUOTED.sub(lambda quoted: _ESCAPE.sub(join, quoted[0]).ljust(len(quoted[0])), text)


def invisible(character: str) -> Message:
    return Message(
        "syntax",
        "This line holds the invisible character {code}. Delete it.",
        code=f"U+{ord(character):04X}",
    )


def explain(
    fault: yaml.MarkedYAMLError, text: str, hint: Callable[[str, int], tuple[Message, int] | None]
) -> tuple[Message, int]:
    """What to tell the author of `text`, and at which offset. `hint` may know better."""
    problem, context = fault.problem or "", fault.context or ""
    at = min(fault.problem_mark.index if fault.problem_mark else 0, len(text) - 1)
    begun = min(fault.context_mark.index, at) if fault.context_mark else at
    if "nesting depth" in problem:
        return too_deep(), at
    indent = _INDENT.match(text, text.rfind("\n", 0, at) + 1)
    if indent and indent[0].strip(" ") and "flow" not in context:
        return Message("syntax", "This line is indented with a tab. Use ordinary blanks."), at
    if found := _paste_error(text, at) or hint(text, at):
        return found
    if "escape" in problem or "hexdecimal" in problem:
        return Message(
            "syntax",
            "A backslash between double quotes has a special meaning. "
            "Put this text between single quotes.",
        ), at
    if "quoted scalar" in context:
        return Message("syntax", "A quote is opened here and never closed. Close it."), begun
    if "flow" in context:
        return Message(
            "syntax",
            "A bracket that is opened here is not closed, or a comma is missing before line "
            "{line}. Text that holds a comma, a colon or a bracket needs quotes.",
            line=text.count("\n", 0, at) + 1,
        ), begun
    if "simple key" in context:
        return Message(
            "syntax",
            "This line is neither “key: value” nor an entry that begins with “- ”. Check the "
            "colon, the blank after it and the indentation.",
        ), begun
    if "mapping values" in problem:
        return Message(
            "syntax",
            "A colon is not expected here. Check the indentation of this line and the colon in "
            "the one above, and put text that holds a colon between quotes.",
        ), at
    if "block" in context and "expected" in problem:
        return Message(
            "syntax",
            "This line does not fit the ones above it. Check its indentation, quotes and brackets.",
        ), at
    return Message(
        "syntax",
        "This cannot be read as YAML ({detail}). Put text that begins with a sign between quotes.",
        detail=problem,
    ), at


def _paste_error(text: str, at: int) -> tuple[Message, int] | None:
    """What pasting leaves behind. YAML may trip over it only two lines on."""
    start, end = at, text.find("\n", at) + 1
    for _ in range(3):
        start = max(text.rfind("\n", 0, start), 0)
    if hidden := _HIDDEN_BREAK.search(text, start, end):
        return invisible(hidden[0]), hidden.start()
    found = _PASTE_ERROR.search(text, start, end)
    if not found:
        return None
    if found["fence"]:
        message = Message(
            "syntax", "The ``` around pasted text is no part of it. Delete this line."
        )
    elif found["slashes"]:
        message = Message("syntax", "A comment begins with “#”, not with “//”.")
    else:
        message = Message("syntax", "The blank here is a no-break space. Type an ordinary one.")
    return message, found.end() - 1
