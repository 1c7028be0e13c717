"""Text to and from the disk, in whatever encoding it was typed."""

import contextlib
import os
import re
import secrets
import shutil
import time
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import TypeAlias
from unicodedata import normalize

from dampfross.engine.checks import Problem, ProblemError, Severity
from dampfross.engine.files.inputs import note_input, refuse_overwriting
from dampfross.engine.messages import DampfrossError, Message, trc

StrPath: TypeAlias = str | PathLike[str]

MAX_BYTES = 16 * 2**20
MAX_DATA_BYTES = 64 * 2**20
BOM = "\ufeff"

UNICODE = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
ENCODINGS = (*UNICODE, "cp1252")
"""Any more, and a French map is taken for a Czech one."""
ENCODING_NAMES = {"cp1252": "Windows-1252", "cp1250": "Windows-1250", "mac-roman": "Mac Roman"}
"""Of those that are not Unicode, and so can only be guessed."""

_SWAP_TRIES, _SWAP_PAUSE = 10, 0.1
_TEMPORARY = re.compile(r"\.dampfross-[0-9a-f]{12}\.tmp")
_ABANDONED_AFTER = 60
"""Seconds. A younger file may be one that another editor is still writing."""
# A web address, and the ways in which a Windows path names another computer.
_ELSEWHERE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]+:[/\\]{2}|[/\\]{2}|[/\\]\?\?[/\\]")


class FileText(str):
    """A file's text, byte order mark and line ends included, which remembers its encoding."""

    encoding = "utf-8"


def file_error(message: Message, file: str | None, line: int | None = None) -> ProblemError:
    return ProblemError([Problem(Severity.ERROR, message, file=file, line=line)])


def too_large(file: str | None) -> ProblemError:
    message = Message(
        "too-large",
        "The file is larger than {limit} MiB, which no map, rules or game may be.",
        limit=MAX_BYTES // 2**20,
    )
    return file_error(message, file)


def read_text(
    path: StrPath, encodings: Sequence[str] = ENCODINGS, *, is_data: bool = False
) -> FileText:
    """Read a file in the likeliest of `encodings`. Raises `ProblemError` if that cannot be done.

    Others' data, such as a list of all towns, may be larger than our own files.
    """
    file, limit = os.fspath(path), MAX_DATA_BYTES if is_data else MAX_BYTES
    try:
        with Path(path).open("rb") as stream:
            content = stream.read(limit + 1)
    except (OSError, ValueError) as fault:
        message = Message("unreadable", "The file cannot be read: {reason}.", reason=_why(fault))
        raise file_error(message, file) from fault
    if len(content) > limit:
        message = Message(
            "too-large",
            "The file is larger than {limit} MiB. Keep only the part that you need.",
            limit=limit // 2**20,
        )
        raise file_error(message, file) if is_data else too_large(file)
    text = _decode(content, file, encodings)
    note_input(file, encoding_warnings(text, file) if encodings[1:] else ())
    return text


def encoding_warnings(text: str | None, file: str | None = None) -> list[Problem]:
    """Says which encoding was taken, unless it is Unicode, and quotes a word to judge it by."""
    name = ENCODING_NAMES.get(text.encoding) if isinstance(text, FileText) else None
    letter = re.search("[^\0-\x7f]", text) if text and name else None
    if not (text and letter):
        return []
    before = re.split(r"\W", text[max(letter.start() - 20, 0) : letter.start()])[-1]
    after = re.split(r"[^\w\x80-\uffff]", text[letter.start() : letter.start() + 20])[0]
    message = Message(
        "not-unicode",
        "The file is not in Unicode and was read as {encoding}, which gives “{word}”. "
        "If that is wrong, save it as UTF-8.",
        encoding=name,
        word=before + after,
    )
    line = len(text[: letter.end()].splitlines())
    return [Problem(Severity.WARNING, message, file=file, line=line)]


def _decode(content: bytes, file: str | None, encodings: Sequence[str]) -> FileText:
    encoding = _encoding_of(content, encodings) if encodings[1:] else encodings[0]
    if not encoding or "\0" in content.decode(encoding, "replace"):
        message = Message("syntax", "This is not a text file, so it is no map, rules or game.")
        raise file_error(message, file, 1)
    try:
        text = FileText(content.decode(encoding))
    except UnicodeDecodeError as fault:
        message = Message(
            "syntax",
            "A character here is damaged, or the file mixes encodings. "
            "Type it again and save the file as UTF-8.",
        )
        line = content[: fault.start].decode(encoding, "replace").count("\n") + 1
        raise file_error(message, file, line) from fault
    text.encoding = encoding
    return text


def _encoding_of(content: bytes, encodings: Sequence[str] = ENCODINGS) -> str | None:
    import chardet

    # The end-of-file mark of DOS would make a short file look binary.
    return chardet.detect(
        content.removesuffix(b"\x1a"),
        include_encodings=encodings,
        max_bytes=MAX_DATA_BYTES + 1,
        compat_names=False,
    )["encoding"]


def write_text(path: StrPath, text: str, like: str | None = None) -> None:
    """Replace the file at `path` in one step, in the encoding that `like` was read in.

    The text is written beside the file and then swapped in, so a failure, which raises
    `DampfrossError`, leaves the old file whole. Permissions and symbolic links are kept.
    """
    write_bytes(path, _encode(text, like.encoding if isinstance(like, FileText) else "utf-8"))


def write_bytes(path: StrPath, content: bytes | Iterable[bytes]) -> None:
    """As safely as `write_text`. A long file may come in chunks."""
    refuse_overwriting(path)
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
        _write_atomically(target, [content] if isinstance(content, bytes) else content)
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
        content = text.encode(encoding)
        if encoding == "utf-8" or _encoding_of(content) == encoding:
            return content
    return text.encode()


def _write_atomically(target: Path, chunks: Iterable[bytes]) -> None:
    temporary = target.with_name(f".dampfross-{secrets.token_hex(6)}.tmp")
    try:
        with temporary.open("xb") as stream:
            if target.exists():
                with contextlib.suppress(OSError):  # A memory stick has no permissions.
                    shutil.copymode(target, temporary)
            stream.writelines(chunks)
            stream.flush()
            os.fsync(stream.fileno())
        _replace(temporary, target)
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink(missing_ok=True)
    with contextlib.suppress(OSError):  # Windows cannot open a folder.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
    _clear_leftovers(target)


def _replace(temporary: Path, target: Path) -> None:
    """Windows refuses for as long as a virus scanner or an indexer has either file open."""
    for _ in range(_SWAP_TRIES):
        with contextlib.suppress(PermissionError):
            temporary.replace(target)
            return
        time.sleep(_SWAP_PAUSE)
    temporary.replace(target)


def _clear_leftovers(saved: Path) -> None:
    """Remove what saves that crashed have left in this folder."""
    with contextlib.suppress(OSError):
        now = saved.stat().st_mtime  # A network drive has a clock of its own.
        for file in saved.parent.glob(".dampfross-*.tmp"):
            with contextlib.suppress(OSError):
                if (
                    _TEMPORARY.fullmatch(file.name)
                    and now - file.stat().st_mtime > _ABANDONED_AFTER
                ):
                    file.unlink()


def _why(fault: Exception) -> str:
    reason = getattr(fault, "strerror", None)
    return trc("system", reason) if reason else str(fault)


def is_elsewhere(path: str) -> bool:
    return bool(_ELSEWHERE.match(path))


def ordinary_file(path: Path) -> Path | None:
    """Never a pipe or a device, which could keep a reader waiting for ever."""
    found = Path()
    # Our files spell an umlaut as one character, and some disks as two.
    for part in [str(path)] if os.path.exists(path) else path.parts:  # noqa: PTH110
        spellings = (found / it for it in (part, normalize("NFD", part), normalize("NFC", part)))
        if not (existing := next(filter(os.path.exists, spellings), None)):
            return None
        found = existing
    return found if os.path.isfile(found) else None  # noqa: PTH113 (it never raises)
