"""Leaving off the paper what play does not need."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from dampfross.editor.drawing.board import BoardPainter
from dampfross.editor.drawing.coordinates import Crop
from dampfross.editor.drawing.style import Style
from dampfross.engine.map import VOID, Hex, Map, Point, Side, Territory
from dampfross.engine.map.edits.painting import paint_terrain


def crop_around(map: Map, needed: Collection[Hex], territory: Territory) -> Crop:
    """With a line of sea beyond a coast. A map with something off its edge stays whole."""
    things = [it.at for it in map.cities] + [it.at for it in map.labels]
    if not needed or not all(at in map.grid for at in things):
        return Crop.whole(map.grid)
    shore = (it for at in needed if at not in territory for it in map.grid.neighbours(at))
    rows, columns = zip(*needed, *filter(map.is_water, shore), strict=True)
    return Crop(_at_least_two(rows, map.grid.rows), _at_least_two(columns, map.grid.columns))


def _at_least_two(lines: Sequence[int], count: int) -> range:
    return range(max(min(*lines, count - 2), 0), min(max(*lines, min(lines) + 1) + 1, count))


def trimmed_painter(
    map: Map,
    territory: Territory,
    style: Style,
    crop: Crop,
    in_the_way: Sequence[Point],
    left_out: Iterable[Hex] = (),
) -> BoardPainter:
    gone = {at for at in map.grid if at.row not in crop.rows or at.column not in crop.columns}
    gone.update(left_out)

    def kept(sides: Iterable[Side]) -> tuple[Side, ...]:
        return tuple(it for it in sides if gone.isdisjoint(it))

    shown = replace(
        paint_terrain(map, gone, VOID.symbol),
        rivers=tuple(replace(it, sides=kept(it.sides)) for it in map.rivers),
        borders=kept(map.borders),
        barriers=kept(map.barriers),
        labels=tuple(it for it in map.labels if it.at not in gone),
    )
    abroad = {at: it for at, it in territory.items() if at not in gone}
    return BoardPainter(shown, abroad, style, in_the_way=in_the_way, crop=crop)
