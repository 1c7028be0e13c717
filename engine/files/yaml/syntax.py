"""Allowances for YAML as people type it, and plain words for what it cannot take."""

import re
from itertools import islice

import yaml

from dampfross.engine.files.disk import BOM
from dampfross.engine.files.yaml.limits import too_deep
from dampfross.engine.map import MAX_SIZE
from dampfross.engine.messages import Message

_TERRAIN_HEADER = re.compile(r"^( *)terrain *:[ \t]+([|>])[-+]?([1-9])?[-+]?[ \t]*(?:#.*)?\n", re.M)
_QUOTED = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')
_ESCAPE = re.compile(r"\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})|\\.", re.IGNORECASE)
_SLIP = re.compile(r"^ *+(?:(?P<fence>```)|(?P<slashes>//)|(?:- )?(?:\w++:|-)\xa0)", re.M)
_HIDDEN_BREAK = re.compile("[\x85\u2028\u2029]")
_MOST_LINES = 10 * MAX_SIZE
_ROW = re.compile(r"[.^o~_][^:\n]*\n")
_INDENT = re.compile(r"[^\S\n]*")


def plain_lines(text: str) -> str:
    """`text` without a byte order mark, with every line ended by a line feed."""
    text = text.removeprefix(BOM).removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    return text if text.endswith("\n") else text + "\n"


def level_terrain(text: str) -> str:
    """Make a terrain block readable however its rows are indented, keeping every line's length.

    YAML takes a block's indentation from its first row, so it trips if that is a shifted one.

    >>> level_terrain("terrain: >\\n   . .\\n  . .\\n")
    'terrain: |\\n . .  \\n . . \\n'
    """
    # One that lies deeper is part of a note.
    headers = islice(_TERRAIN_HEADER.finditer(text), _MOST_LINES)
    header = min(headers, key=lambda it: len(it[1]), default=None)
    if not header or header[3]:
        return text
    depth = len(header[1])
    line = rf"[^\S\n]*+\n| {{{depth}}}[^\S\n].*\n"
    block = re.compile(rf"(?:{line}){{0,{_MOST_LINES}}}+(?!{line})").match(text, header.end())
    if not block:
        return text

    def level(line: str) -> str:
        row = line.lstrip()
        return (" " * (depth + 1) + row if row else "").ljust(len(line))

    lines = block[0].split("\n")
    start = next((i for i, line in enumerate(lines) if line.strip()), 0)
    end = _end_of_rows(lines, start)
    # Blank lines above the first row would set the indentation, so that row takes their place.
    rows = [*map(level, lines[start:end]), *map(level, lines[:start])]
    comments = [line.lstrip().ljust(len(line)) for line in lines[end:]]
    opening = text[: header.start(2)] + "|" + text[header.end(2) : header.end()]
    return opening + "\n".join(rows + comments) + text[block.end() :]


def _end_of_rows(lines: list[str], start: int) -> int:
    """Comments may follow the rows. They are indented less, since “#” can be a symbol too."""
    end = 1 + max((i for i, it in enumerate(lines) if it.lstrip()[:1] not in "#"), default=start)
    indents = [len(it) - len(it.lstrip()) if it.strip() else None for it in lines]
    least = min((it for it in indents[:end] if it is not None), default=0)
    return next((i for i, it in enumerate(indents) if i >= end and it and it < least), len(lines))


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


def explain(fault: yaml.MarkedYAMLError, text: str) -> tuple[Message, int]:
    """What to tell the author of `text`, and at which offset."""
    problem, context = fault.problem or "", fault.context or ""
    at = min(fault.problem_mark.index if fault.problem_mark else 0, len(text) - 1)
    begun = min(fault.context_mark.index, at) if fault.context_mark else at
    if "nesting depth" in problem:
        return too_deep(), at
    indent = _INDENT.match(text, text.rfind("\n", 0, at) + 1)
    if indent and indent[0].strip(" ") and "flow" not in context:
        return Message("syntax", "This line is indented with a tab. Use ordinary blanks."), at
    if slip := _slip(text, at):
        return slip
    header = _TERRAIN_HEADER.search(text, 0, at)
    if header and _ROW.match(text, header.end() + len(header[1])):
        message = Message("syntax", "Indent the rows of the terrain further than “terrain:”.")
        return message, header.end()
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


def _slip(text: str, at: int) -> tuple[Message, int] | None:
    """What pasting leaves behind. YAML may trip over it only two lines on."""
    start, end = at, text.find("\n", at) + 1
    for _ in range(3):
        start = max(text.rfind("\n", 0, start), 0)
    if hidden := _HIDDEN_BREAK.search(text, start, end):
        return invisible(hidden[0]), hidden.start()
    found = _SLIP.search(text, start, end)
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
