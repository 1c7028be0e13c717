"""The names of the seas."""

from typing import NamedTuple

import numpy as np

from dampfross.engine.geo import atlas
from dampfross.engine.geo.atlas import NOWHERE, name_in
from dampfross.engine.geo.globe import Ints
from dampfross.engine.geo.graphs import Graph
from dampfross.engine.geo.land_cover import LandCover
from dampfross.engine.map import Label

_SMALLEST = 30
_MOST_LABELS = 5
_ROOM = 3
"""Hexes from a label to the nearest land, ferry or edge."""


class Seas(NamedTuple):
    sea: Ints
    """For each hex of sea, an index into `names`. A small bay counts as the sea outside it."""
    names: list[str]


def find_seas(cover: LandCover, language: str, spoken: str) -> Seas:
    sheet, salt = cover.sheet, ~cover.land & ~cover.fresh
    found = np.where(salt, atlas.layer("seas").locate(sheet.samples[:, 0]), NOWHERE)
    called = np.array([*(name_in(it, language, spoken) for it in atlas.table("seas")), ""])[found]
    names, sea, sizes = np.unique(called, return_inverse=True, return_counts=True)
    sea[(called == "") | (sizes[sea] < _SMALLEST)] = NOWHERE
    for _ in range(6):
        beside = np.where(sheet.neighbours >= 0, sea[sheet.neighbours], NOWHERE).max(axis=1)
        sea = np.where(salt & (sea == NOWHERE), beside, sea)
    return Seas(sea, [it[:1].upper() + it[1:] for it in names.tolist()])


def sea_labels(cover: LandCover, seas: Seas, routes: list[list[int]]) -> tuple[Label, ...]:
    """In the open water of the largest seas that wash the home land."""
    sheet = cover.sheet
    shores = seas.sea[sheet.touching(cover.home)]
    labels = []
    for sea in np.argsort(-np.bincount(shores[shores != NOWHERE]), kind="stable")[:_MOST_LABELS]:
        outside = (seas.sea != sea) | (sheet.neighbours < 0).any(axis=1)
        outside[[at for route in routes for at in route]] = True
        room = Graph(len(sheet), sheet.steps).paths(np.flatnonzero(outside)).cost
        if sea in shores and room.max() >= _ROOM:
            labels.append(Label(seas.names[sea], sheet.at(int(room.argmax()))))
    return tuple(labels)
