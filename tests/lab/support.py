"""A small, even board, and quick ways to play on it."""

from concurrent.futures import Executor, Future
from copy import copy
from dataclasses import replace

from dampfross.engine.bots import BOTS
from dampfross.engine.bots.temperaments import TEMPERAMENTS
from dampfross.engine.files import read_map
from dampfross.engine.game import Board
from dampfross.engine.lab import Batch, Experiment, Variant
from dampfross.engine.map import MOUNTAIN, Hex
from dampfross.engine.map.edits.painting import paint_terrain

TWINS_TEXT = """\
format: dampfross-map/1
name: Twins
terrain: |
  . . . . . . . . . . . . .
   . . . . . . . . . . . . _
  . . . . . . . . . . . . .
   . . . . . . . . . . . . _
  . . . . . . . . . . . . .
   . . . . . . . . . . . . _
  . . . . . . . . . . . . .
cities:
  - {name: West, at: D3, numbers: [11, 12, 13, 14, 15, 16], start: true}
  - {name: East, at: D10, numbers: [21, 22, 23, 24, 25, 26], start: true}
  - {name: Northwest, at: A5, numbers: [31, 32, 33, 34, 35, 36]}
  - {name: Northeast, at: A9, numbers: [41, 42, 43, 44, 45, 46]}
  - {name: Southwest, at: G5, numbers: [51, 52, 53, 54, 55, 56]}
  - {name: Southeast, at: G9, numbers: [61, 62, 63, 64, 65, 66]}
rules:
  runs: {min_distance: 3}
  end: {target: 60}
"""
TWINS = read_map(TWINS_TEXT)
"""The east mirrors the west."""
PAIR = ("greedy", "greedy")
CLUBS = ("club", "club")


class QuickClub(BOTS["greedy"]):
    """Has a temperament like the club, and plays exactly like greedy."""

    def __init__(self, seat, random):
        super().__init__(seat, random)
        self.temperament = copy(random).choice(list(TEMPERAMENTS))


def ringed(map=TWINS, city="D3"):
    """Mountains two hexes deep around a city."""
    centre = Hex.parse(city)
    near = map.grid.neighbours(centre)
    ring = {far for at in near for far in map.grid.neighbours(at)} - {centre}
    return paint_terrain(map, ring, MOUNTAIN.symbol)


def with_starts(map, names):
    return replace(map, cities=tuple(replace(it, start=it.name in names) for it in map.cities))


def renamed(name, map=TWINS):
    """The map and its first start city both get this name."""
    return replace(map, name=name, cities=(replace(map.cities[0], name=name), *map.cities[1:]))


def experiment_on(*maps, bots=PAIR, games=20, seed=1, **more):
    variants = [Variant(f"map {n}", Board(map)) for n, map in enumerate(maps or [TWINS], 1)]
    return Experiment(variants, bots, games, seed, **more)


class AtOnce(Executor):
    """The least that an executor can be."""

    def submit(self, function, *arguments):
        future = Future()
        future.set_result(function(*arguments))
        return future


def played(experiment):
    return Batch(experiment, AtOnce(), jobs=1).run()


def own_bot(folder, body):
    """The name of a greedy bot that first does `body` on each move."""
    file = folder / "mine.py"
    file.write_text(
        "import os, pathlib, signal, time\n"
        "from dampfross.engine.bots import BOTS\n"
        "HERE = pathlib.Path(__file__).parent\n"
        "class Mine(BOTS['greedy']):\n"
        "    def move(self, game):\n"
        f"        {body}\n"
        "        return super().move(game)\n"
    )
    return f"{file}:Mine"
