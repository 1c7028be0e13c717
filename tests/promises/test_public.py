"""A program written against one release keeps working in every later one."""

import re
from pathlib import Path

import pytest

from tests.promises.public import MODULES, broken, lines_for, offered, promised


def test_no_public_name_or_option_has_gone():
    assert broken(promised(), offered()) == []


def test_every_public_name_and_option_is_promised():
    assert sorted(offered() - promised()) == [], "run: python -m tests.promises.public"


def test_the_manual_lists_the_public_modules():
    page = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `dampfross\.engine\.(\w+)`", page, re.MULTILINE)) == set(MODULES)


@pytest.mark.parametrize(
    ("later", "breaks"),
    [
        (lambda map, seed=0, jobs=1: None, False),
        (lambda map=None, seed=0: None, False),
        (lambda board, seed=0: None, True),
        (lambda map: None, True),
        (lambda map, seed: None, True),
        (lambda map, jobs=1, seed=0: None, True),
        (lambda map, seed=0, *, jobs: None, True),
    ],
)
def test_which_changes_break_a_promise(later, breaks):
    earlier = set(lines_for("play", lambda map, seed=0: None))
    assert bool(broken(earlier, set(lines_for("play", later)))) == breaks
