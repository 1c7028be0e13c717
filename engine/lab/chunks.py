"""A worker's task: some games in a row, of every variant."""

import pickle
import threading
import time
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from dampfross.engine.bots import UnfinishedError
from dampfross.engine.lab.experiment import SKILL_EVERY, Experiment
from dampfross.engine.lab.observer import Observer, Sample
from dampfross.engine.lab.time_limit import play_in_time
from dampfross.engine.messages import DampfrossError, Message

# For each thread its own, in case the executor's workers are threads.
_unpacked = threading.local()


class Chunk(NamedTuple):
    numbers: range
    samples: list[Sample]
    """One for each variant."""
    seconds: float


def play_chunk(packed: bytes, numbers: range) -> Chunk:
    """The experiment comes pickled, so that a worker compiles its boards only once."""
    if getattr(_unpacked, "packed", None) != packed:
        _unpacked.packed, _unpacked.experiment = packed, pickle.loads(packed)
    experiment: Experiment = _unpacked.experiment
    began, samples = time.perf_counter(), []
    for variant, (_, board) in enumerate(experiment.variants):
        observer = Observer(board, experiment.bots)
        for number in numbers:
            try:
                game = play_in_time(partial(experiment.play, number, variant))
                temperaments = experiment.temperaments(number, game)
            except UnfinishedError as unfinished:
                observer.add_unfinished(number, unfinished.message, unfinished.game)
            except DampfrossError as fault:
                observer.add_unfinished(number, fault.message)
            else:
                observer.add(game, temperaments)
                if experiment.skill_games and all(temperaments) and number % SKILL_EVERY == 0:
                    extra = partial(experiment.play_skill_game, number, variant)
                    with suppress(DampfrossError):  # The ordinary games report what goes wrong.
                        observer.add_skill_game(play_in_time(extra))
        samples.append(observer.sample())
    return Chunk(numbers, samples, time.perf_counter() - began)


def lost_chunk(experiment: Experiment, number: int, why: Message) -> Chunk:
    """Stands in for a game that no worker came back from."""
    observers = [Observer(board, experiment.bots) for _, board in experiment.variants]
    for observer in observers:
        observer.add_unfinished(number, why)
    return Chunk(range(number, number + 1), [it.sample() for it in observers], 0)
