"""The compiled code's cache may be damaged or read-only."""

import errno
from pathlib import Path

import numba
import pytest
from numba.core import caching

from dampfross.engine import bots
from dampfross.engine.bots.compiled.jit import compiled


def double(n):
    return 2 * n


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    return tmp_path


def comes_from_the_cache():
    function = compiled()(double)
    assert function(21) == 42
    return bool(function.stats.cache_hits)


def refuse(*_):
    raise PermissionError(errno.EACCES, "Permission denied")


def with_damaged_code(content):
    """The file still unpickles."""
    return content.replace(b"double", b"dXuble")


@pytest.mark.parametrize(
    ("ending", "damage"),
    [
        ("nbi", lambda content: b""),
        ("nbi", lambda content: content[:-20]),
        ("nbc", lambda content: bytes(len(content))),
        ("nbc", with_damaged_code),
    ],
)
def test_a_damaged_cache_is_made_anew(cache, ending, damage):
    assert not comes_from_the_cache()
    [file] = cache.rglob(f"*.{ending}")
    file.write_bytes(damage(file.read_bytes()))
    assert not comes_from_the_cache()
    assert comes_from_the_cache()


def test_a_damaged_cache_that_cannot_be_written_is_done_without(cache, monkeypatch):
    comes_from_the_cache()
    next(cache.rglob("*.nbi")).write_bytes(b"")
    monkeypatch.setattr(caching.IndexDataCacheFile, "_open_for_write", refuse)
    assert not comes_from_the_cache()


def test_no_folder_for_a_cache_is_needed(cache, monkeypatch):
    monkeypatch.setattr(caching.tempfile, "TemporaryFile", lambda **_: refuse())
    assert not comes_from_the_cache()
    assert not list(cache.rglob("*.nbi"))


def test_all_bots_compile_this_way():
    files = Path(bots.__file__).parent.rglob("*.py")
    assert [it.name for it in files if "njit" in it.read_text(encoding="utf-8")] == ["jit.py"]
