"""A long list that waits in a temporary file, so that it takes no memory."""

import pickle
import tempfile
import weakref
from collections.abc import Iterator
from typing import IO, Generic, TypeVar

Item = TypeVar("Item")


class Spool(Generic[Item]):
    """Once the file takes no more, the rest stays in memory, and `fault` says why."""

    def __init__(self) -> None:
        self.fault: OSError | None = None
        self._file: IO[bytes] | None = None
        self._size = 0
        """Of the items that were written in full."""
        self._rest: list[bytes] = []

    def add(self, item: Item) -> None:
        content = pickle.dumps(item)
        if not self.fault:
            try:
                self._write(content)
                return
            except OSError as fault:
                self.fault = fault
        self._rest.append(content)

    def __iter__(self) -> Iterator[Item]:
        if self._file:
            self._file.seek(0)
            while self._file.tell() < self._size:
                yield pickle.load(self._file)
        yield from map(pickle.loads, self._rest)

    def _write(self, content: bytes) -> None:
        if not self._file:
            # A buffer that could not be written would fail again at each later read.
            self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
            weakref.finalize(self, self._file.close)
        self._file.seek(self._size)
        while content:
            content = content[self._file.write(content) :]
        self._size = self._file.tell()
