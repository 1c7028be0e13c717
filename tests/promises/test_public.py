"""A program written against one release keeps working in every later one."""

import re
from pathlib import Path

import pytest

from tests.promises.public import MODULES, broken, lines_for, offered, promised


def test_no_public_name_or_option_has_gone():
    assert broken(promised(), offered(promised())) == []


def test_every_public_name_and_option_is_promised():
    new = sorted(offered(promised()) - promised())
    assert new == [], "run: python -m tests.promises.public"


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


class Before:
    def __init__(self):
        self.cash = 0

    def pay(self, amount): ...


class Grown(Before):
    rounds = 0

    def __init__(self):
        self.cash, self.cache = 0, {}

    def undo(self): ...


class Shrunk:
    def __init__(self):
        self.money = 0

    def pay(self, sum): ...


def test_a_member_is_promised_only_if_it_is_listed_and_is_then_checked():
    listed = set(lines_for("Bank", Before, {"Bank.cash", "Bank.pay"}))
    assert set(lines_for("Bank", Grown, listed)) == listed
    gone = broken(listed, set(lines_for("Bank", Shrunk, listed)))
    assert gone == ["Bank.cash", "Bank.pay(amount #1)"]


def test_members_of_private_classes_are_looked_up_on_real_objects():
    listed = {"game.Game.state.draw.start", "game.Game.state.draw.weather"}
    assert broken(listed, offered(listed)) == ["game.Game.state.draw.weather"]
