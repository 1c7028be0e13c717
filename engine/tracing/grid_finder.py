"""The printed grid: grown ring by ring from one hex, and ending where its lines end."""

from typing import NamedTuple

import numpy as np
from scipy import ndimage

from dampfross.engine.map import Hex, Layout, Map, Pin
from dampfross.engine.map.areas import pieces_of
from dampfross.engine.map.edits.painting import paint_terrain
from dampfross.engine.map.features import PLAIN, VOID
from dampfross.engine.map.layout import AXIAL_STEPS, PITCH
from dampfross.engine.messages import DampfrossError, Message
from dampfross.engine.tracing.honeycomb import (
    STEPS,
    Honeycomb,
    find_honeycombs,
    log_grey,
    thin_lines,
)
from dampfross.engine.tracing.photo import Photo
from dampfross.engine.tracing.pins import Floats, Ints, Mask, pin_at, projected
from dampfross.engine.tracing.warp import Bend, Warp

_PIXELS_A_HEX = 28
_MOST_PIXELS = 4000
_SEARCH = 3
"""So many pixels from where its neighbours put it, a hex is looked for."""
_REACH = 160
"""In hexes from the first one."""
_FEWEST = 40
_LARGEST_HOLE = 14
"""A larger patch without lines is a legend."""
_TRIES = 4
_COMPANY = np.array([-2, -1, -0.2, 0, 0.4, 0.7, 2])
"""What speaks for a hex with so many neighbours on the board."""
_AROUND = np.array([(0, 1, 1), (1, 1, 1), (1, 1, 0)], bool)
"""A hex and its neighbours, by q and r."""


class Sheet(NamedTuple):
    map: Map
    """Plain, in the shape of the board."""
    pins: tuple[Pin, ...]
    unsure: frozenset[Hex]
    """Hexes at the edge, on the board or off it, whose lines show only in part."""


class FoundGrid(NamedTuple):
    cells: Ints
    """The hexes of the board, as numbers of `STEPS`."""
    unsure: Ints
    """Hexes at the edge, on the board or off it, whose lines show only in part."""
    matrix: Floats
    """From the plane to the pixels of the flattened picture."""
    bend: Bend

    @property
    def centres(self) -> Floats:
        """In the file's pixels."""
        return Warp(self.matrix, self.bend)(self.cells @ STEPS)

    def sheet(self, name: str, turns: int = 0) -> Sheet:
        """After quarter turns clockwise."""
        origin, step = projected(self.matrix, self.cells.mean(axis=0) @ STEPS + [(0, 0), (1, 0)])
        twelfths = round(float(np.angle((step - origin) @ (1, 1j))) / (np.pi / 6)) + 3 * turns
        cells, count = np.r_[self.cells, self.unsure], len(self.cells)
        turned = (cells @ STEPS @ (1, 1j)) * np.exp(1j * np.pi / 6 * twelfths)
        is_pointy = twelfths % 2 == 0
        along, across = (turned.real, turned.imag) if is_pointy else (turned.imag, turned.real)
        lines = np.rint((across - across[:count].min()) / PITCH).astype(int)
        places, halves = np.divmod(np.rint(2 * (along - along[:count].min())).astype(int), 2)
        is_even = (halves[0] + lines[0]) % 2
        layout = Layout(f"{'even' if is_even else 'odd'}-{'r' if is_pointy else 'q'}")
        rows, columns = (lines, places) if is_pointy else (places, lines)
        hexes = list(map(Hex, rows.tolist(), columns.tolist()))
        blank = Map.blank(
            name, int(rows[:count].max()) + 1, int(columns[:count].max()) + 1, layout, VOID
        )
        pixels, pins = projected(self.matrix, self.cells @ STEPS), []
        for corner in (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j):
            n = int((turned[:count] / corner).real.argmax())
            pins.append(pin_at(tuple(pixels[n].tolist()), layout.centre(hexes[n])))
        unsure = frozenset(at for at in hexes[count:] if at in blank.grid)
        return Sheet(paint_terrain(blank, hexes[:count], PLAIN.symbol), tuple(pins), unsure)


def find_grid(photo: Photo) -> FoundGrid:
    """Raises `DampfrossError` if the picture has none."""
    for honeycomb in find_honeycombs(photo)[:_TRIES]:
        if found := _Grower(photo, honeycomb).grid():
            return found
    raise DampfrossError(
        Message(
            "no-grid",
            "No grid of hexes was found in this picture. Take it from straight above, sharp and "
            "in even light, with the board filling it.",
        )
    )


class _Grower:
    def __init__(self, photo: Photo, first: Honeycomb) -> None:
        scale = _PIXELS_A_HEX / float(np.linalg.norm(first.steps, axis=1).mean())
        self._photo = photo.resized(min(scale, _MOST_PIXELS / max(photo.size)))
        self._grey = log_grey(self._photo.image)
        self._lines = thin_lines(self._grey, first.is_light)
        self._sign = -1 if first.is_light else 1
        matrix = np.eye(3)
        matrix[:2] = np.c_[np.linalg.solve(STEPS, first.steps).T, first.centre] * self._photo.scale
        self._warp = Warp(matrix, Bend.of((), self._photo.image.size))
        self._found = np.zeros((2 * _REACH + 1,) * 2, bool)
        self._pixels = np.zeros((*self._found.shape, 2))

    def grid(self) -> FoundGrid | None:
        tries = np.zeros(self._found.shape, int)
        self._found[_REACH, _REACH] = True
        if not self._match(self._near(2)):
            return None
        # Looking two hexes out crosses lettering and patches without lines.
        while (ring := self._near(2) & ~self._found & (tries < 3)).any():
            tries += ring
            if not self._match(ring):
                return None
        for _ in range(2):
            if not self._match(self._near(3)):
                return None
        (cells, unsure), scale = self._board(), self._photo.scale
        if len(cells) < _FEWEST or min(np.ptp(cells @ STEPS, axis=0)) < 4:
            return None
        bend = Bend(self._warp.bend.offsets / scale, self._photo.size)
        return FoundGrid(
            cells, unsure, np.diag([1 / scale, 1 / scale, 1]) @ self._warp.matrix, bend
        )

    def _near(self, steps: int) -> Mask:
        """Those of the hexes near the found ones that the picture shows."""
        near: Mask = ndimage.binary_dilation(self._found, _AROUND, steps)
        pixels = self._warp(_points(near))
        near[near] = ((pixels >= 0) & (pixels < self._photo.image.size)).all(axis=1)
        return near

    def _match(self, hexes: Mask) -> bool:
        """Look for their outlines, and fit the warp anew. False if too few are found."""
        shifts = np.argwhere(np.ones((2 * _SEARCH + 1,) * 2)) - _SEARCH
        points, (height, width) = _points(hexes), self._lines.shape
        outlines = self._warp(points[:, None, None, None] + _outline(0.11)).astype(np.intp)
        steps = range(-_SEARCH, _SEARCH + 1)
        xs = {it: (outlines[..., 0] + it).clip(0, width - 1) for it in steps}
        ys = {it: (outlines[..., 1] + it).clip(0, height - 1) * width for it in steps}
        sides = np.empty((len(shifts), len(points), 6))
        for n, (dx, dy) in enumerate(shifts):
            sides[n] = self._lines.take(ys[dy] + xs[dx]).mean(axis=2) @ (-0.5, 1, -0.5)
        fits = sides.mean(axis=2)
        best = fits.argmax(axis=0)
        is_clear = np.sort(sides[best, np.arange(len(points))])[:, 1] > 0.05
        self._found[hexes] = is_clear & (fits.max(axis=0) > 0.14)
        weights = (fits - 0.7 * fits.max(axis=0)).clip(1e-9)
        self._pixels[hexes] = self._warp(points) + (weights / weights.sum(axis=0)).T @ shifts
        # One alone is chance.
        self._found &= ndimage.correlate(self._found.astype(int), _AROUND) > 2
        points, pixels = _points(self._found), self._pixels[self._found]
        if len(points) < 7 or np.linalg.matrix_rank(points - points[0]) < 2:
            return False
        self._warp = Warp.fit(points, pixels, self._photo.image.size)
        self._found[self._found] = np.linalg.norm(self._warp(points) - pixels, axis=1) < 2.5
        return True

    def _board(self) -> tuple[Ints, Ints]:
        """The hexes whose sides show as lines, thin or thick, all along."""
        near = self._near(6)
        grey, ridges = ndimage.gaussian_filter(self._grey, 0.6), []
        for gap in (0.1, 0.2):
            pixels = self._warp(_points(near)[:, None, None, None] + _outline(gap)) - 0.5
            across = ndimage.map_coordinates(grey, pixels.T[::-1], order=1, mode="nearest").T
            ridges.append(self._sign * across @ (0.5, -1, 0.5))
        usual = max(float(np.median(ridges[0][self._found[near]])), 1e-3)
        thin, thick = (it.mean(axis=2) / (0.4 * usual + it.std(axis=2)) for it in ridges)
        by_side = np.median(thin[self._found[near]], axis=0)
        # A brick wall has the same rhythm, but only two of the sides.
        if by_side.min() < 0.15 * by_side.max():
            return np.zeros((0, 2), int), np.zeros((0, 2), int)
        shown = np.maximum(thin, abs(thick) / 2 - 0.4).clip(0, 1) - 0.45
        board = self._found & near
        for _ in range(8):
            around = np.stack([np.roll(board, (-q, -r), (0, 1))[near] for q, r in AXIAL_STEPS], 1)
            # A side that is shared with the board would show in any case.
            own = (shown * np.where(around, 0.3, 1)).sum(axis=1)
            board[near] = (own + _COMPANY[around.sum(axis=1)]) > 0
        holes, _ = ndimage.label(ndimage.binary_fill_holes(board, _AROUND) & ~board, _AROUND)
        board |= (np.bincount(holes.ravel()) <= _LARGEST_HOLE)[holes] & (holes > 0)
        cells = [Layout.ODD_R.from_axial(*it) for it in (np.argwhere(board) - _REACH).tolist()]
        kept = (at for it in pieces_of(Layout.ODD_R, cells) if len(it) > 12 for at in sorted(it))
        axial = np.array([Layout.ODD_R.to_axial(at) for at in kept], int).reshape(-1, 2)
        lacks_a_side = (np.where(around, 1, shown).min(axis=1) < -0.25) & (own < 0.4)
        has_a_side = (np.where(around, -1, shown).max(axis=1) > 0.2) & (around.sum(axis=1) >= 2)
        return axial, np.argwhere(near)[np.where(board[near], lacks_a_side, has_a_side)] - _REACH


def _points(hexes: Mask) -> Floats:
    points: Floats = (np.argwhere(hexes) - _REACH) @ STEPS
    return points


def _outline(gap: float) -> Floats:
    """Points by side, along it, and inside, on and outside it."""
    side = 0.5 + np.array([-gap, 0, gap]) + 1j * np.linspace(-0.18, 0.18, 5)[:, None]
    points = side * np.exp(1j * np.pi / 3 * np.arange(6))[:, None, None]
    return np.stack([points.real, points.imag], axis=-1)
