"""How much a file may hold, and a quick way to see that it holds more."""

from collections import Counter
from collections.abc import Callable
from itertools import islice
from typing import Any

import yaml

from dampfross.engine.messages import Message

MAX_DEPTH = 32
MAX_VALUES = 1_000_000
MAX_PROBLEMS = 200
"""Reading stops at this many faults, since more would help nobody."""

_BATCH = 100
"""Larger batches wake the garbage collector, which doubles the time."""


def too_many_values() -> Message:
    return Message(
        "too-large",
        "The file holds more than {limit} values, counting those that aliases repeat.",
        limit=MAX_VALUES,
    )


def too_deep() -> Message:
    return Message("too-large", "Values are nested more than {limit} deep here.", limit=MAX_DEPTH)


def where_values_overflow(next_event: Callable[[], Any]) -> int | None:
    """About the offset at which a text passes `MAX_VALUES`. Counting is quicker than reading.

    It gives up at any other fault, which reading will find and place.
    """
    events = iter(next_event, None)
    seen: Counter[type] = Counter()
    try:
        while not seen[yaml.DocumentEndEvent] and (batch := list(islice(events, _BATCH))):
            seen.update(map(type, batch))
            opened = seen[yaml.SequenceStartEvent] + seen[yaml.MappingStartEvent]
            if opened + seen[yaml.ScalarEvent] + seen[yaml.AliasEvent] > MAX_VALUES:
                return int(batch[-1].start_mark.index)
            if opened - seen[yaml.SequenceEndEvent] - seen[yaml.MappingEndEvent] > MAX_DEPTH:
                break
    except yaml.YAMLError:
        pass
    return None
