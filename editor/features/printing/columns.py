"""Sections flowing down columns."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from PySide6.QtGui import QPainter

from dampfross.editor.features.printing.typesetting import (
    COLUMN,
    GUTTER,
    Section,
    Strip,
    draw_strips,
    height_of,
)

Column: TypeAlias = list[Strip]

BETWEEN = 4.5
"""From one section to the next."""
_SHORT = 96.0
"""A section up to this height is not divided, if a column can hold it."""
_LEAST_START = 24.0


def flow(sections: Sequence[Section], room: Callable[[int], float]) -> list[Column]:
    """Fill columns, of which the n-th is `room(n)` high. A section that goes on is headed anew."""
    columns: list[Column] = [[]]

    def left() -> float:
        return room(len(columns) - 1) - height_of(columns[-1])

    for heading, rows in sections:
        whole = height_of(heading) + sum(map(height_of, rows))
        start = max(_LEAST_START, height_of(heading) + height_of(rows[0][:4] if rows else []))
        if columns[-1] and left() - BETWEEN < (whole if whole <= _SHORT else start):
            columns.append([])
        columns[-1] += [Strip(BETWEEN), *heading] if columns[-1] else heading
        begun = False
        # The last few rows keep each other company.
        for row in [*rows[:-3], [strip for last in rows[-3:] for strip in last]]:
            for part in [row] if height_of(row) <= _LEAST_START else [[it] for it in row]:
                if begun and height_of(part) > left():
                    columns.append(list(heading))
                columns[-1] += part
                begun = True
    return columns


def balance(sections: Sequence[Section], count: int) -> list[Column]:
    """At most so many columns, as short as can be."""
    low, high = 0.0, height_of(flow(sections, lambda n: float("inf"))[0]) + _SHORT
    while high - low > 1:
        middle = (low + high) / 2
        columns = flow(sections, lambda n: middle)  # noqa: B023 (it is used at once)
        fits = len(columns) <= count and depth_of(columns) <= middle
        low, high = (low, middle) if fits else (middle, high)
    return flow(sections, lambda n: high)


def depth_of(columns: Sequence[Column]) -> float:
    return max(map(height_of, columns), default=0)


def span_of(count: int) -> float:
    return count * (COLUMN + GUTTER) - GUTTER


def count_within(width: float) -> int:
    return max(int((width + GUTTER) / (COLUMN + GUTTER) + 1e-6), 1)


def draw_columns(painter: QPainter, columns: Sequence[Column], y: float = 0) -> None:
    for index, column in enumerate(columns):
        draw_strips(painter, column, index * (COLUMN + GUTTER), y)
