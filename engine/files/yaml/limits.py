"""How much a file may hold, and a quick way to see that it holds more."""

import re

from dampfross.engine.messages import Message

MAX_DEPTH = 32
MAX_VALUES = 1_000_000
MAX_PROBLEMS = 200
"""Reading stops at this many faults, since more would help nobody."""

# Outside brackets, a text takes the rest of its line and the lines that are indented further.
_TEXT = r"""
    [^\s"'\[{#&*!] .*+
    (?: \n (?: (?P=indent) (?(dash) \ \ (?P=gap) ) \ .*+ | \ *+$ ) )*+
"""
_VALUE = re.compile(
    rf"""
    (?: ^ (?P<indent> \ *+ ) (?:
            (?P<dash> -\ (?P<gap> \ *+ ) )? [\w-]++ : (?=\s) \ *+ (?P<text> {_TEXT} )? (?P<key>)
            | -\ ++ {_TEXT} )
      | [\[{{]
      | " (?: [^"\\]++ | \\[\s\S] )*+ "?
      | ' (?: [^']++ | '' )*+ '?
      | (?P<nothing> \#.*+ | [&!] [^\s,\[\]{{}}]*+ | \ ++ )
      | [^\s,:?\]}}-] (?: [^\n,:\#\[\]{{}}]++ | : (?= [^\s,\[\]{{}}] ) | (?<=\S) \# )*+
    ) [\ ,:\]}}]*+
    """,
    re.MULTILINE | re.VERBOSE,
)


def too_many_values() -> Message:
    return Message(
        "too-large",
        "The file holds more than {limit} values, counting those that aliases repeat.",
        limit=MAX_VALUES,
    )


def too_deep() -> Message:
    return Message("too-large", "Values are nested more than {limit} deep here.", limit=MAX_DEPTH)


def where_values_overflow(text: str, limit: int = MAX_VALUES) -> int | None:
    """The offset at which `text` has surely passed `limit` values, keys included.

    This skims, which is several times quicker than reading. What it overlooks, reading counts.

    >>> where_values_overflow("a: [1, 2]", 3), where_values_overflow("a: one, two, three", 3)
    (7, None)
    """
    # Nearly every value needs one of these signs, and a key may bring an empty one along.
    if 2 * sum(map(text.count, ",-:?[{")) <= limit:
        return None
    count = 0
    for value in _VALUE.finditer(text):
        kind = value.lastgroup
        if kind == "key":
            # After a dash, a key also opens a mapping.
            count += 1 + bool(value["dash"]) + bool(value["text"])
        elif kind != "nothing":
            count += 1
        if count > limit:
            return value.start()
    return None
