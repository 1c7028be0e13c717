"""The CSV file, in both languages and on full disks."""

import csv
import errno
import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from dampfross.engine.lab.table import GameTable
from dampfross.engine.messages import DampfrossError, speaking

ROW = [1, 1000001, "a; b, 1.5", "finished", "target", 9, 8, 7, 0, 1, "greedy", "Köln", -5, 0.3333]


@contextmanager
def room_for(size):
    """The system itself refuses to let any file grow larger."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def table_of(games):
    table = GameTable(1)
    for number in range(1, games + 1):
        table.add([[number, *ROW[1:]]])
    return table


def rows_in(file: Path, delimiter=","):
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream, delimiter=delimiter))


@pytest.mark.parametrize(
    ("language", "delimiter", "end"),
    [("en", ",", '"Köln",-5,0.3333,""'), ("de", ";", '"Köln";-5;0,3333;""')],
)
def test_columns_and_numbers_are_those_of_the_language(tmp_path, language, delimiter, end):
    table, file = table_of(1), tmp_path / "games.csv"
    with speaking(language):
        table.save(file)
    [row] = rows_in(file, delimiter)
    assert (row["game"], row["variant"], row["seat1_cash"]) == ("1", "a; b, 1.5", "-5")
    assert file.read_bytes().splitlines(keepends=True)[1].count(end.encode()) == 1
    assert file.read_bytes().endswith(b"\r\n")


def test_a_full_disk_leaves_the_old_file_whole(tmp_path):
    table, file = table_of(100), tmp_path / "games.csv"
    file.write_text("old")
    with pytest.raises(DampfrossError, match="could not be saved"), room_for(1000):
        table.save(file)
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "old")
    table.add([[101, *ROW[1:]]])
    table.save(file)
    assert [int(it["game"]) for it in rows_in(file)] == list(range(1, 102))
    assert table.warning is None


@pytest.mark.parametrize("room", [0, 1000])
def test_a_temporary_folder_that_fills_up_loses_no_row(tmp_path, room):
    tempfile.gettempdir()
    with room_for(room):
        table = table_of(100)
    table.save(tmp_path / "games.csv")
    assert [int(it["game"]) for it in rows_in(tmp_path / "games.csv")] == list(range(1, 101))
    assert os.strerror(errno.EFBIG) in str(table.warning)
