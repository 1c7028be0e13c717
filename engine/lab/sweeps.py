"""Several values of one rule."""

import re

from dampfross.engine.checks import ProblemError
from dampfross.engine.files import read_rules
from dampfross.engine.files.schemas import format_name
from dampfross.engine.game import Board
from dampfross.engine.lab.experiment import MOST_VARIANTS, Variant, variants_named
from dampfross.engine.map import Map
from dampfross.engine.messages import DampfrossError, Message
from dampfross.engine.rules import HouseRules, merge_changes, rules_for

_KEY = re.compile(r"\w+(\.\w+)+")
_OUTER_COMMA = re.compile(r",(?![^\[{]*[\]}])")


def sweep(map: Map, house: HouseRules | None, key: str, values: str) -> list[Variant]:
    """A variant for each of the `values`, written as in a rules file with commas between them.

    >>> from dampfross.engine.files import load_map
    >>> for variant in sweep(load_map("sundland"), None, "runs.prizes", "[20, 10], [30]"):
    ...     print(variant.name, variant.board.rules.runs.prizes)
    runs.prizes = [20, 10] (20, 10)
    runs.prizes = [30] (30,)
    """
    house = house or HouseRules()
    names, boards = [], []
    for name, change in swept_rules(key, values):
        changed = HouseRules(f"{house.name}, {name}", merge_changes(house.changes, change.changes))
        names.append(name)
        boards.append(Board(map, rules_for(map, changed)))
    return variants_named(names, boards)


def swept_rules(key: str, values: str) -> list[tuple[str, HouseRules]]:
    """Each value's name and change. Raises `DampfrossError` for a wrong key or value."""
    key = key.strip()
    texts = [" ".join(it.split()) for it in _OUTER_COMMA.split(values)]
    if not _KEY.fullmatch(key):
        raise DampfrossError(
            Message(
                "bad-sweep",
                "“{key}” is not the key of a rule. A key looks like end.target or ferry.price.",
                key=key,
            )
        )
    if not (all(texts) and 2 <= len(texts) <= MOST_VARIANTS):
        raise DampfrossError(
            Message(
                "bad-sweep",
                "List 2 to {most} values with commas between them, such as 150, 200, 250.",
                most=MOST_VARIANTS,
            )
        )
    return [(f"{key} = {text}", _change(key, text)) for text in texts]


def _change(key: str, value: str) -> HouseRules:
    """Read as a rules file, so that the one validator judges it."""
    nested = "\n".join(f"{' ' * depth}{part}:" for depth, part in enumerate(key.split(".")))
    try:
        return read_rules(f"format: {format_name('rules')}\nname: Sweep\n{nested} {value}\n")
    except ProblemError as fault:
        message = Message(
            "bad-sweep", "{key} cannot be {value}. {why}", key=key, value=value, why=fault.message
        )
        raise DampfrossError(message) from fault
