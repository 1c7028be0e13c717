"""Compiling with numba, whose cache may save time but never stops a game."""

# numba's cache has no annotations.
# mypy: allow-untyped-calls

import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit
from numba.core.caching import CompileResultCacheImpl, FunctionCache, InTreeCacheLocator
from numba.core.serialize import dumps

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(**options: Any) -> Callable[[Function], Function]:
    """Like `njit(cache=True)`, which fails if the cache is damaged or cannot be written."""

    def decorate(function: Function) -> Function:
        dispatcher = njit(**options)(function)
        with suppress(RuntimeError, OSError):  # No folder can be written.
            dispatcher._cache = _OptionalCache(function)
        return cast(Function, dispatcher)

    return decorate


class _Bundled(InTreeCacheLocator):
    """A self-contained program comes with its bots compiled, wherever it is unpacked."""

    def get_cache_path(self) -> str:
        return str(Path(__file__).with_name("machine-code"))

    def get_source_stamp(self) -> int:
        return 0

    @classmethod
    def from_function(cls, function: Any, file: str) -> Any:
        return cls(function, file) if getattr(sys, "frozen", False) else None


class _Checksummed(CompileResultCacheImpl):
    """Damaged machine code would crash the process."""

    _locator_classes = [_Bundled, *CompileResultCacheImpl._locator_classes]  # noqa: RUF012

    def reduce(self, result: Any) -> tuple[bytes, int]:
        content = dumps(super().reduce(result))
        return content, zlib.crc32(content)

    def rebuild(self, context: Any, stored: tuple[bytes, int]) -> Any:
        content, checksum = stored
        if zlib.crc32(content) != checksum:
            raise ValueError("wrong checksum")
        return super().rebuild(context, pickle.loads(content))


class _OptionalCache(FunctionCache):
    _impl_class = _Checksummed

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Unpickling a damaged file can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        with suppress(Exception):  # It reads the index first, which may still be damaged.
            super().save_overload(signature, result)
