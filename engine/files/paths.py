"""Where a path that a file names may lead: to an ordinary file on this computer, and no other."""

import os
import re
from pathlib import Path
from unicodedata import normalize

# A web address, and the ways in which a Windows path names another computer.
_ELSEWHERE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]+:[/\\]{2}|[/\\]{2}|[/\\]\?\?[/\\]")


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
