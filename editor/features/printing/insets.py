"""Tables on the sea and the foreign land of a board, each within one sheet."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF

from dampfross.editor.features.printing.columns import BETWEEN, Column
from dampfross.editor.features.printing.typesetting import COLUMN, Section, Strip, height_of

PADDING = 3.0
_STEP = 2.0
_LOWEST = 25.0


class Inset(NamedTuple):
    place: QRectF
    """With its padding."""
    column: Column


def free_places(sheets: Iterable[QRectF], taken: Sequence[QRectF]) -> list[QRectF]:
    """Upright strips as wide as a table, the highest first. None overlaps another."""
    wide, found = COLUMN + 2 * PADDING, []
    for sheet in sheets:
        rows, columns, span = (
            int(it // _STEP) for it in (sheet.height(), sheet.width(), wide + _STEP)
        )
        if rows <= 0 or columns < span:
            continue
        free = np.ones((rows, columns), bool)
        for box in filter(sheet.intersects, taken):
            _take(free, box.translated(-sheet.topLeft()))
        while True:
            fits = np.lib.stride_tricks.sliding_window_view(free, span, axis=1).all(axis=2)
            depths = fits.astype(int)
            for row in range(1, rows):
                depths[row] *= depths[row - 1] + 1
            if (depth := int(depths.max())) * _STEP < _LOWEST:
                break
            bottom, left = divmod(int(depths.argmax()), depths.shape[1])
            place = QRectF(left * _STEP, (bottom + 1 - depth) * _STEP, wide, depth * _STEP)
            _take(free, place.adjusted(-_STEP, -_STEP, _STEP, _STEP))
            found.append(place.translated(sheet.topLeft()))
    return sorted(found, key=lambda it: -it.height())


def fill_places(
    sections: Sequence[Section], places: Sequence[QRectF]
) -> tuple[list[Inset], list[Section]]:
    """Each section goes whole into the first place with room. Also returns those with none."""
    columns: list[Column] = [[] for _ in places]
    whole = [[*it.heading, *(strip for row in it.rows for strip in row)] for it in sections]
    homes: dict[int, int] = {}
    left = [it.height() - 2 * PADDING + BETWEEN for it in places]
    for index in sorted(range(len(sections)), key=lambda it: -height_of(whole[it])):
        need = height_of(whole[index]) + BETWEEN
        if (home := next((n for n, it in enumerate(left) if it >= need), None)) is not None:
            homes[index] = home
            left[home] -= need
    for index, home in sorted(homes.items()):
        columns[home] += [Strip(BETWEEN), *whole[index]] if columns[home] else whole[index]
    insets = [
        Inset(QRectF(it.left(), it.top(), it.width(), height_of(column) + 2 * PADDING), column)
        for it, column in zip(places, columns, strict=True)
        if column
    ]
    return insets, [it for index, it in enumerate(sections) if index not in homes]


def _take(free: NDArray[np.bool_], box: QRectF) -> None:
    left, top = (max(int(it // _STEP), 0) for it in (box.left(), box.top()))
    right, bottom = (max(int(it // _STEP) + 1, 0) for it in (box.right(), box.bottom()))
    free[top:bottom, left:right] = False
