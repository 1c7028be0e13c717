"""Text to and from the disk, in whatever encoding it was typed."""

import codecs
import contextlib
import os
import re
import secrets
import shutil
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from dampfross.engine.checks import Problem, ProblemError, Severity
from dampfross.engine.messages import DampfrossError, Message, trc

StrPath: TypeAlias = str | PathLike[str]

MAX_BYTES = 16 * 2**20
BOM = "\ufeff"

# UTF-32 comes first because its mark begins like that of UTF-16.
_MARKED_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")
_ASIDE = re.compile(r"\.dampfross-[0-9a-f]{12}\.tmp")
_ABANDONED_AFTER = 60
"""Seconds. A younger file may be one that another editor is still writing."""


class FileText(str):
    """A file's text, byte order mark and line ends included, which remembers its encoding."""

    encoding = "utf-8"


def refusal(message: Message, file: str | None, line: int | None = None) -> ProblemError:
    return ProblemError([Problem(Severity.ERROR, message, file=file, line=line)])


def too_large(file: str | None) -> ProblemError:
    message = Message(
        "too-large",
        "The file is larger than {limit} MiB, which no map, rules or game may be.",
        limit=MAX_BYTES // 2**20,
    )
    return refusal(message, file)


def read_text(path: StrPath) -> FileText:
    """Read UTF-8, UTF-16 or Windows-1252. Raises `ProblemError` if that cannot be done."""
    file = os.fspath(path)
    try:
        with Path(path).open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except (OSError, ValueError) as fault:
        message = Message("unreadable", "The file cannot be read: {reason}.", reason=_why(fault))
        raise refusal(message, file) from fault
    if len(content) > MAX_BYTES:
        raise too_large(file)
    return _decode(content, file)


def _decode(content: bytes, file: str | None) -> FileText:
    encoding = _encoding_of(content)
    readable = content.decode(encoding, "replace")
    if "\0" in readable:
        message = Message("syntax", "This is not a text file, so it is no map, rules or game.")
        raise refusal(message, file, 1)
    try:
        text = FileText(content.decode(encoding))
    except UnicodeDecodeError as fault:
        message = Message(
            "syntax",
            "A character here is damaged, or the file mixes encodings. "
            "Type it again and save the file as UTF-8.",
        )
        line = content[: fault.start].decode(encoding, "replace").count("\n") + 1
        raise refusal(message, file, line) from fault
    text.encoding = encoding
    return text


def _encoding_of(content: bytes) -> str:
    for encoding in _MARKED_ENCODINGS:
        if content.startswith(BOM.encode(encoding)):
            return encoding
    if re.match(rb"([\t-~]\0){2}", content):
        return "utf-16-le"
    if re.match(rb"(\0[\t-~]){2}", content):
        return "utf-16-be"
    # Windows-1252 is almost never valid UTF-8. If much of it is, this is UTF-8 with a flaw.
    as_utf8 = content.decode("utf-8", "replace")
    flaws = as_utf8.count("\ufffd") - content.count("\ufffd".encode())
    beyond_ascii = len(as_utf8) - len(as_utf8.encode("ascii", "ignore"))
    return "cp1252" if 2 * flaws > beyond_ascii else "utf-8"


def write_text(path: StrPath, text: str, like: str | None = None) -> None:
    """Replace the file at `path` in one step, in the encoding that `like` was read in.

    The text is written beside the file and then swapped in, so a failure, which raises
    `DampfrossError`, leaves the old file whole. Permissions and symbolic links are kept.
    """
    write_bytes(path, _encode(text, like.encoding if isinstance(like, FileText) else "utf-8"))


def write_bytes(path: StrPath, content: bytes | Iterable[bytes]) -> None:
    """As safely as `write_text`. A long file may come in chunks."""
    try:
        target = Path(os.path.realpath(path))
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise DampfrossError(
                Message(
                    "unwritable",
                    "{file} is write-protected, or not an ordinary file. Save under another name.",
                    file=os.fspath(path),
                )
            )
        _swap_in(target, [content] if isinstance(content, bytes) else content)
    except (OSError, ValueError) as fault:
        raise DampfrossError(
            Message(
                "unwritable",
                "{file} could not be saved: {reason}. Nothing on the disk has changed.",
                file=os.fspath(path),
                reason=_why(fault),
            )
        ) from fault


def _encode(text: str, encoding: str) -> bytes:
    """In `encoding` if that holds the text and would be recognised again, otherwise in UTF-8."""
    with contextlib.suppress(UnicodeEncodeError):
        content = codecs.encode(text, encoding)
        if _encoding_of(content) == encoding:
            return content
    return text.encode()


def _swap_in(target: Path, chunks: Iterable[bytes]) -> None:
    aside = target.with_name(f".dampfross-{secrets.token_hex(6)}.tmp")
    try:
        with aside.open("xb") as stream:
            if target.exists():
                with contextlib.suppress(OSError):  # A memory stick has no permissions.
                    shutil.copymode(target, aside)
            stream.writelines(chunks)
            stream.flush()
            os.fsync(stream.fileno())
        aside.replace(target)
    finally:
        with contextlib.suppress(OSError):
            aside.unlink(missing_ok=True)
    with contextlib.suppress(OSError):  # Windows cannot open a folder.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
    _clear_leftovers(target)


def _clear_leftovers(saved: Path) -> None:
    """Remove what saves that crashed have left in this folder."""
    with contextlib.suppress(OSError):
        now = saved.stat().st_mtime  # A network drive has a clock of its own.
        for file in saved.parent.glob(".dampfross-*.tmp"):
            with contextlib.suppress(OSError):
                if _ASIDE.fullmatch(file.name) and now - file.stat().st_mtime > _ABANDONED_AFTER:
                    file.unlink()


def _why(fault: Exception) -> str:
    reason = getattr(fault, "strerror", None)
    return trc("system", reason) if reason else str(fault)
