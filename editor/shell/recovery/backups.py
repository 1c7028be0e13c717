"""Recovery files. Each belongs to whichever running editor holds its lock."""

import json
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Self

from PySide6.QtCore import QLockFile

from dampfross.engine.files.disk import write_text
from dampfross.engine.map import Hex
from dampfross.engine.messages import DampfrossError, Message


@dataclass(frozen=True)
class Metadata:
    """What the recovery file itself does not say."""

    title: str
    file: str = ""
    """Where the work is to be saved, if anywhere yet."""
    digest: str = ""
    """What that file held at the time."""
    is_scenario: bool = False
    examples: dict[Hex, str] = field(default_factory=dict)
    """Of a picture that is being traced."""


class Backup:
    """An ordinary map or game file, with its metadata and a lock beside it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._metadata = path.with_suffix(".json")
        # Qt takes over an old lock only if the system says that nobody has it open any more.
        self._lock = QLockFile(str(path.with_suffix(".lock")))

    @classmethod
    def new(cls, folder: Path) -> Self:
        return cls(folder / f"{datetime.now():%Y-%m-%d}-{secrets.token_hex(6)}.yaml")

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def write(self, text: str, like: str | None, metadata: Metadata) -> None:
        """Raises `DampfrossError` or `OSError`, leaving what was kept before."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self.claim():
            message = Message("unwritable", "{folder} takes no files.", folder=self.path.parent)
            raise DampfrossError(message)
        if metadata != self.metadata():
            examples = {str(at): symbol for at, symbol in metadata.examples.items()}
            write_text(self._metadata, json.dumps(vars(metadata) | {"examples": examples}))
        write_text(self.path, text, like)

    def metadata(self) -> Metadata:
        """Work is offered even if its metadata is missing or damaged."""
        with suppress(OSError, ValueError):
            match json.loads(self._metadata.read_bytes()):
                case {"title": str(title), "file": str(file), "digest": str(digest), **rest}:
                    examples = _examples_in(rest.get("examples"))
                    return Metadata(title, file, digest, bool(rest.get("is_scenario")), examples)
        return Metadata(self.path.name)

    def written_at(self) -> float:
        try:
            return self.path.stat().st_mtime
        except OSError:
            return 0

    def delete(self) -> None:
        if self.claim():
            with suppress(OSError):
                self.path.unlink(missing_ok=True)
                self._metadata.unlink(missing_ok=True)
            self.release()


def _examples_in(stored: object) -> dict[Hex, str]:
    with suppress(DampfrossError):
        if isinstance(stored, dict):
            return {Hex.parse(name): str(symbol) for name, symbol in stored.items()}
    return {}


def claim_abandoned(folder: Path) -> list[Backup]:
    """Take the work that no running editor has, the latest first. Release what is not used."""
    claimed = [backup for backup in map(Backup, folder.glob("*.yaml")) if backup.claim()]
    # Its owner may have deleted one just before letting go of it.
    for backup in claimed:
        if not backup.written_at():
            backup.release()
    return sorted(filter(Backup.written_at, claimed), key=Backup.written_at, reverse=True)
