"""How large the hexes can be on so many sheets."""

from dampfross.editor.features.printing.options import HEX_SIZES, POSTER, Size, Tables
from dampfross.editor.features.printing.printout import Printout
from dampfross.editor.features.printing.tiling import least_sheets


def largest_hexes(printout: Printout) -> dict[int, float]:
    """In millimetres, by the number of sheets, fewest first. Blank sheets may yet be left out.

    Empty for a single page, and where the tables or the credits take room beside the board.
    """
    options, tiling = printout.options, printout.tiling
    if not tiling or options.paper == POSTER or options.tables in (Tables.BOARD, Tables.NONE):
        return {}
    bounds, sizes = printout.spread.board.bounds, {}
    for tenths in range(10 * HEX_SIZES[0], 10 * HEX_SIZES[1] + 1):
        size = Size(bounds.width() * tenths / 10, bounds.height() * tenths / 10)
        sizes[least_sheets(size, tiling.paper, options.margin_mm)] = tenths / 10
    return sizes
