"""Rules files, and the chain of those that they extend."""

import contextlib
import os
from typing import Any

from dampfross.engine.checks import ProblemError
from dampfross.engine.checks.wording import brief
from dampfross.engine.files.disk import StrPath, write_text
from dampfross.engine.files.reading import (
    ParsedFile,
    read,
    read_file,
    read_reference,
    read_replaced,
)
from dampfross.engine.files.saving import text_for
from dampfross.engine.files.schemas import format_name, plain_data
from dampfross.engine.files.shipped import find_file, shipped_rules
from dampfross.engine.map.kinds.codecs import nfc
from dampfross.engine.messages import Message
from dampfross.engine.rules import PLAYER_COUNTS, HouseRules, merge_changes
from dampfross.engine.rules.merging import UNGROUPED
from dampfross.engine.rules.payments import payment_fault

MAX_CHAIN = 32


def load_rules(path_or_name: StrPath) -> HouseRules:
    """Read a rules file or a preset, with all that it extends. Raises `ProblemError`.

    >>> load_rules("rivals-3rd-edition").changes
    {'costs': {'slope': 4, 'mountain': 6}}
    """
    return rules_of(read_file(find_file(path_or_name, shipped_rules()), "rules"))


def read_rules(text: str, file: str | None = None) -> HouseRules:
    """Paths under `extends` lead from `file`."""
    return rules_of(read(text, file, "rules"))


def rules_of(parsed: ParsedFile) -> HouseRules:
    chain = [parsed, *_extended(parsed)]
    for link in chain:
        check_payments(link)
    name = next((it.data["name"] for it in chain if "name" in it.data), HouseRules.name)
    return HouseRules(name, _merged(chain))


def check_payments(parsed: ParsedFile, *pointer: str) -> None:
    """Raises `ProblemError` if the parts of one do not go together. `pointer` leads to a map's."""
    rules = parsed.data.get(pointer[0], {}) if pointer else parsed.data
    for index, payment in enumerate(rules.get("payments", ())):
        if fault := payment_fault(payment):
            raise parsed.file_error(fault[1], *pointer, "payments", index, fault[0])


def _extended(parsed: ParsedFile) -> list[ParsedFile]:
    """The files that `parsed` builds on, nearest first."""
    chain = [parsed]
    while chain[-1].data.get("extends"):
        base = read_reference(chain[-1], "extends", "rules", shipped_rules())
        if os.path.realpath(base.file or "") in (os.path.realpath(it.file or "") for it in chain):
            message = Message(
                "extends-cycle",
                "These rules extend “{name}”, which leads back to them. Take one “extends” out.",
                name=brief(chain[-1].data["extends"]),
            )
            raise chain[-1].file_error(message, "extends")
        if len(chain) >= MAX_CHAIN:
            message = Message(
                "too-large", "More than {limit} rules files extend each other.", limit=MAX_CHAIN
            )
            raise parsed.file_error(message, "extends")
        chain.append(base)
    return chain[1:]


def _merged(chain: list[ParsedFile]) -> dict[str, Any]:
    return merge_changes(*(_groups(it.data) for it in reversed(chain)))


def _groups(data: dict[str, Any]) -> dict[str, Any]:
    return {key: it for key, it in data.items() if isinstance(it, dict) or key in UNGROUPED}


def rules_text(rules: HouseRules) -> str:
    """A file that lists just these changes.

    >>> print(rules_text(HouseRules("Cheap", {"ferry": {"price": 2}})), end="")
    format: dampfross-rules/1
    name: Cheap
    ferry: {price: 2}
    """
    return _text(rules, None)


def save_rules(rules: HouseRules, path: StrPath) -> None:
    """Replace the file in one step. Rules that are there keep their comments and notes.

    They also go on extending their base, if `rules` still sets all that the base sets.
    """
    earlier = read_replaced(path, "rules")
    write_text(path, _text(rules, earlier), like=earlier.text if earlier else None)


def _text(rules: HouseRules, earlier: ParsedFile | None) -> str:
    data: dict[str, Any] = {"format": format_name("rules"), "name": nfc(rules.name)}
    changes = plain_data(merge_changes(rules.changes))
    if earlier and earlier.data.get("extends"):
        with contextlib.suppress(ProblemError):
            base = _merged(_extended(earlier))
            if merge_changes(base, changes) == changes:
                data["extends"] = earlier.data["extends"]
                changes = _beyond(base, changes, earlier.data)
    targets = changes.get("end", {}).get("target", {})
    if len(targets) == len(PLAYER_COUNTS) and len(set(targets.values())) == 1:
        changes["end"]["target"] = targets["2"]
    source = earlier.text if earlier else None
    return text_for(plain_data(data | changes), source, lambda it: plain_data(read(it).data))


def _beyond(base: dict[str, Any], changes: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """Those `changes` that `base` does not make, or that the file has among its `own` already."""
    beyond = {}
    for key, value in changes.items():
        if key not in UNGROUPED:
            beyond[key] = {
                name: it
                for name, it in value.items()
                if name in own.get(key, ()) or (name, it) not in base.get(key, {}).items()
            }
        elif key in own or value != base.get(key):
            beyond[key] = value
    return beyond
