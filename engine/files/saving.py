"""The text to save: the author's own with the changes made, and proven by reading it back."""

import json
import logging
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, TypeAlias

from dampfross.engine.checks import ProblemError
from dampfross.engine.files.disk import BOM, file_error
from dampfross.engine.files.parsing import parse
from dampfross.engine.files.yaml.patching import Patcher, Renaming
from dampfross.engine.files.yaml.source import Edit, Source, as_typed, with_notes
from dampfross.engine.files.yaml.tree import Tree
from dampfross.engine.files.yaml.writing import Writer
from dampfross.engine.messages import Message

Data: TypeAlias = dict[str, Any]
DataReader: TypeAlias = Callable[[str], Data]

_log = logging.getLogger(__name__)
_LINE_END = re.compile(r"\r\n?|\n")


def text_for(
    new: Data, source: str | None, data_in: DataReader, renamed: Renaming = lambda it: it
) -> str:
    """A text in which `data_in` finds `new`, and which keeps what it can of `source`.

    Raises `ProblemError` if the format cannot hold `new`, rather than save what would not open.
    """
    if source is not None:
        for attempt in (_patched, _rewritten):
            try:
                if (text := attempt(source, new, data_in, renamed)) is not None:
                    return text
            except Exception:  # A fault of ours may cost the author's layout, but not their work.
                _log.debug("%s failed", attempt, exc_info=True)
    text = Writer().document(new)
    if data_in(text) != new:
        message = Message("schema", "This cannot be saved, since it would not read back the same.")
        raise file_error(message, None)
    return text


def _patched(source: str, new: Data, data_in: DataReader, renamed: Renaming) -> str | None:
    if (old := data_in(source)) == new:
        return source
    for patched in _patches(parse(source), old, new, renamed):
        with suppress(ProblemError):
            if data_in(text := _with_line_ends(patched, source)) == new:
                return text
    return None


def _patches(tree: Tree, old: Data, new: Data, renamed: Renaming) -> Iterator[str]:
    source, writer = Source(tree), Writer(json=_is_json(tree.text))
    yield Patcher(source, writer, renamed).patched(old, new)
    if tree.aliases:
        # The change must not spread to the places that repeat the changed value.
        copies = (Edit(it.start, it.end, writer.inline(as_typed(it))) for it in tree.aliases)
        try:
            expanded = parse(source.edited(copies))
        except ProblemError:
            return
        yield Patcher(Source(expanded), writer, renamed).patched(old, new)


def _rewritten(source: str, new: Data, data_in: DataReader, _: Renaming) -> str | None:
    """In tidy form. Notes keep their places, and comments gather at the top."""
    tree = parse(source)
    comments = "".join(f"{it}\n" for it in Source(tree).comments())
    text = _with_line_ends(comments + Writer().document(with_notes(new, tree.root)), source)
    return text if data_in(text) == new else None


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except ValueError:
        return False
    return True


def _with_line_ends(text: str, source: str) -> str:
    """`text` with the byte order mark and the line ends of `source`."""
    ends = _LINE_END.findall(source) or ["\n"]
    lines = text.removesuffix("\n").split("\n")
    if not source.endswith(("\n", "\r")) and len(ends) == len(lines) - 1 and text[-2:-1] != "\n":
        ends.append("")
    if len(ends) != len(lines):
        ends = [max(set(ends), key=ends.count)] * len(lines)
    return BOM * source.startswith(BOM) + "".join(map(str.__add__, lines, ends))
