"""The bots by name: ours, and anyone's own as `file.py:Class`."""

import sys
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from random import Random
from textwrap import shorten
from traceback import walk_tb
from types import FrameType, ModuleType

from dampfross.engine.bots.bot import Bot
from dampfross.engine.bots.club import ClubBot
from dampfross.engine.bots.greedy import GreedyBot
from dampfross.engine.bots.master import MasterBot
from dampfross.engine.bots.planner import PlannerBot
from dampfross.engine.bots.random_bot import RandomBot
from dampfross.engine.files.inputs import note_input
from dampfross.engine.messages import DampfrossError, Message

BOTS: Mapping[str, type[Bot]] = {
    "club": ClubBot,
    "greedy": GreedyBot,
    "master": MasterBot,
    "planner": PlannerBot,
    "random": RandomBot,
}
_OWN = "dampfross_own_bot_"
_LONGEST = 300


def make_bot(name: str, seat: int, seed: int) -> Bot:
    """`name` may run a file's code, so it must never come from a game file unchecked."""
    kind = BOTS.get(name) or _own_bot(name)
    try:
        return kind(seat, Random(f"{seed} bot {seat}"))
    except (Exception, SystemExit) as fault:
        raise _unusable(name, fault) from fault


def bot_label(name: str) -> str:
    """What a game file and a report call a bot: never its path.

    >>> bot_label("greedy"), bot_label("bots/mine.py:Miser")
    ('greedy', 'own-Miser')
    """
    return name if name in BOTS else f"own-{name.rpartition(':')[2]}"


def fault_in_words(fault: BaseException) -> str:
    """On one line, with the place if it lies in someone's own file."""
    words = shorten(f"{type(fault).__name__}: {fault}", _LONGEST, placeholder="…").rstrip(":")
    return with_own_place(words, reversed(list(walk_tb(fault.__traceback__))))


def with_own_place(words: str, stack: Iterable[tuple[FrameType, int]]) -> str:
    """Adds the first place on the stack that lies in someone's own file."""
    for frame, line in stack:
        if frame.f_globals.get("__name__", "").startswith(_OWN):
            return f"{words} ({Path(frame.f_code.co_filename).name}:{line})"
    return words


def _own_bot(name: str) -> type[Bot]:
    file, _, class_name = name.rpartition(":")
    if not file.endswith(".py"):
        raise DampfrossError(
            Message(
                "unknown-bot",
                "There is no bot called “{name}”. The bots are {bots}; one of your own is named "
                "as file.py:Class.",
                name=name,
                bots=list(BOTS),
            )
        )
    note_input(file)
    try:
        kind = getattr(_module_at(Path(file).resolve()), class_name, None)
    except (Exception, SystemExit) as fault:
        raise _unusable(name, fault) from fault
    if not (isinstance(kind, type) and issubclass(kind, Bot)):
        raise DampfrossError(
            Message(
                "unknown-bot",
                "{file} has no class “{name}” that derives from dampfross.engine.bots.Bot.",
                file=file,
                name=class_name,
            )
        )
    return kind


@cache
def _module_at(path: Path) -> ModuleType:
    spec = spec_from_file_location(f"{_OWN}{len(sys.modules)}", path)
    assert spec
    assert spec.loader
    # Dataclasses look their module up by name.
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _unusable(name: str, fault: BaseException) -> DampfrossError:
    why = fault_in_words(fault)
    return DampfrossError(
        Message("bad-bot", "The bot {name} cannot be used. {why}", name=name, why=why)
    )
