"""A small board with invented names, printed and photographed."""

import os
from dataclasses import replace
from importlib.util import find_spec
from typing import NamedTuple

import numpy as np
import pytest

from dampfross.engine.files import read_map
from dampfross.engine.map import River, Side
from tests.tracing import scoring
from tests.tracing.photos import Photo, photograph

needs_text = pytest.mark.skipif(
    not (os.environ.get("CI") or find_spec("rapidocr")), reason="needs the extra “text”"
)

SMALL = read_map("""
format: dampfross-map/1
name: Small
terrain: |
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . .
   ~ ~ ~ ~ ~ . . . ~ ~ ~ . . . . .
  ~ ~ ~ . . . . . . . . . . . . .
   ~ ~ . . . . . . . . . . . . . .
  ~ . . . . . . . . . . . . . . .
   . . . . . . . . ^ ^ . . . . . .
  . . . . . . . ^ ^ ^ ^ . . . . .
   . . . . . . . ^ ^ ^ . . . . . .
  . . . . . . . . ^ ^ . . . . . .
   . . . . . . . . . . . . . . . .
  . ^ ^ . . . . . . . . . . . . .
   ^ ^ ^ . . . . . . . . o o . . .
  ^ ^ ^ ^ . . . . . . . o o . . .
   ^ ^ ^ . . . . . . . . . . . . .
  . ^ . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . .
cities:
  - {name: Marrowby, at: D7, numbers: [11, 12]}
  - {name: Oxenfold, at: D13, numbers: [23]}
  - {name: Tarnwick, at: G3, numbers: [34]}
  - {name: Hexmoor, at: J13, numbers: [45]}
  - {name: Dunhaven, at: L7, numbers: [56]}
  - {name: Bramcote, at: O10, numbers: [61]}
""")


class Printed(NamedTuple):
    truth: object
    photo: Photo
    file: object

    @property
    def size(self):
        return self.photo.image.size().toTuple()

    def shares(self, map):
        spots = scoring.spots_of(self.truth, self.photo)
        return scoring.shares(scoring.score(map, self.size, spots, self.truth))


def printed(truth, style, seed, folder):
    photo = photograph(style(truth, np.random.default_rng(seed)), seed, True, (50, 60))
    (file := folder / "Small board.jpg").write_bytes(photo.jpeg)
    return Printed(truth, photo, file)


def with_lines(map):
    """A river from the south coast to the north, and a border that cuts off the eastern edge."""

    def between(column, rows):
        near = ((at, it) for at in map.grid for it in map.grid.neighbours(at))
        return tuple(
            Side.between(a, b)
            for a, b in near
            if a.column <= column < b.column and a.row in rows and b.row in rows
        )

    return replace(
        map, rivers=(River("", between(4, range(2, 16))),), borders=between(13, range(16))
    )
