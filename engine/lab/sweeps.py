"""Several values of one rule."""

import re

from dampfross.engine.checks import ProblemError
from dampfross.engine.files import read_rules
from dampfross.engine.files.schemas import format_name
from dampfross.engine.files.yaml.writing import Verbatim, Writer
from dampfross.engine.game import Board
from dampfross.engine.lab.experiment import MOST_VARIANTS, Variant, variants_named
from dampfross.engine.map import Map
from dampfross.engine.messages import DampfrossError, Message
from dampfross.engine.rules import HouseRules, Payment, Rules, merge_changes, rules_data, rules_for

_KEY = re.compile(r"\w+(\.\w+)+|payments")
_ROW_OF_PRIZES = "runs.prizes_by_trains."
_OF_PAYMENT = re.compile(r"payments\.(.+)\.(\w+)")


def sweep(map: Map, house: HouseRules | None, key: str, values: str) -> list[Variant]:
    """A variant for each of the `values`, written as in a rules file with commas between them.

    A part of a payment has a key such as `payments.Subsidy.amount` or `payments.1.amount`.

    >>> from dampfross.engine.files import load_map
    >>> for variant in sweep(load_map("sundland"), None, "runs.prizes", "[20, 10], [30]"):
    ...     print(variant.name, variant.board.rules.runs.prizes)
    runs.prizes = [20, 10] (20, 10)
    runs.prizes = [30] (30,)
    """
    house = house or HouseRules()
    names, boards = [], []
    for name, change in swept_rules(key, values, rules_for(map, house)):
        changed = HouseRules(f"{house.name}, {name}", merge_changes(house.changes, change.changes))
        names.append(name)
        boards.append(Board(map, rules_for(map, changed)))
    return variants_named(names, boards)


def swept_rules(
    key: str, values: str, present: Rules | None = None
) -> list[tuple[str, HouseRules]]:
    """Each value's name and change. Raises `DampfrossError` for a wrong key or value."""
    key = key.strip()
    texts = [" ".join(it.split()) for it in _split(values)]
    if not (_KEY.fullmatch(key) or _OF_PAYMENT.fullmatch(key)):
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
    return [(f"{key} = {text}", _change(key, text, present or Rules())) for text in texts]


def _split(values: str) -> list[str]:
    """At the commas that are in no brackets."""
    parts, depth = [""], 0
    for char in values:
        depth += (char in "[{") - (char in "]}")
        if char == "," and not depth:
            parts.append("")
        else:
            parts[-1] += char
    return parts


def _change(key: str, value: str, present: Rules) -> HouseRules:
    """Read as a rules file, so that the one validator judges it."""
    if part := _OF_PAYMENT.fullmatch(key):
        listed = [it.to_data() for it in present.payments]
        listed[_place_of(part[1], present.payments)][part[2]] = Verbatim(value)
        text = Writer().pair("payments", listed)
    elif key.startswith(_ROW_OF_PRIZES):
        # A rules file replaces the whole table, so the other rows must be repeated.
        table = rules_data(present)["runs"]["prizes_by_trains"] or {}
        table[key.removeprefix(_ROW_OF_PRIZES)] = Verbatim(value)
        text = Writer().pair("runs", {"prizes_by_trains": table})
    else:
        text = "\n".join(f"{' ' * n}{it}:" for n, it in enumerate(key.split("."))) + f" {value}"
    try:
        return read_rules(f"format: {format_name('rules')}\nname: Sweep\n{text}\n")
    except ProblemError as fault:
        message = Message(
            "bad-sweep", "{key} cannot be {value}. {why}", key=key, value=value, why=fault.message
        )
        raise DampfrossError(message) from fault


def _place_of(name: str, payments: tuple[Payment, ...]) -> int:
    for place, payment in enumerate(payments):
        if name.casefold() in (payment.name.casefold(), str(place + 1)):
            return place
    raise DampfrossError(
        Message(
            "bad-sweep",
            "These rules have no payment “{name}”. Choose rules that have it, and give its name "
            "or its number in the list.",
            name=name,
        )
    )
