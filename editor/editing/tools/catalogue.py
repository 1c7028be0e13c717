"""The table of tools. A new tool needs its class and a line here."""

from typing import Literal, NamedTuple, TypeAlias

from dampfross.editor.editing.tools.base import EditTool
from dampfross.editor.editing.tools.board_shaper import BoardShaper
from dampfross.editor.editing.tools.city_tool import CityTool
from dampfross.editor.editing.tools.countries import CountryBrush, CountryNamer
from dampfross.editor.editing.tools.label_tool import LabelTool
from dampfross.editor.editing.tools.line_pens import BarrierPen, BorderPen, RiverPen
from dampfross.editor.editing.tools.ruler import Ruler
from dampfross.editor.editing.tools.select_tool import SelectTool
from dampfross.editor.editing.tools.span_tools import CrossingTool, FerryTool
from dampfross.editor.editing.tools.terrain import Eraser, Fill, TerrainBrush
from dampfross.engine.messages import tr

Option: TypeAlias = Literal["terrain", "size", "mode", "owner", "picking", "shaping"]


class ToolEntry(NamedTuple):
    name: str
    title: str
    icon: str
    key: str
    tool: type[EditTool]
    options: tuple[Option, ...] = ()
    """The choices that the tool panel offers, above the form for what the tool selects."""


def tool_groups() -> list[list[ToolEntry]]:
    """The tools as the tool bar groups them."""
    entry = ToolEntry
    return [
        [entry("select", tr("Select"), "select-drag", "R", SelectTool, ("picking",))],
        [
            entry("brush", tr("Terrain brush"), "brush", "B", TerrainBrush, ("terrain", "size")),
            entry("fill", tr("Fill"), "format-color-fill", "F", Fill, ("terrain",)),
            entry("eraser", tr("Eraser"), "eraser", "E", Eraser, ("size",)),
            entry(
                "shape", tr("Board shape"), "hexagon-slice-4", "H", BoardShaper, ("shaping", "size")
            ),
        ],
        [
            entry("river", tr("River pen"), "waves", "V", RiverPen, ("mode",)),
            entry("border", tr("Border pen"), "vector-polyline", "O", BorderPen, ("mode",)),
            entry("barrier", tr("Barrier pen"), "wall", "X", BarrierPen, ("mode",)),
        ],
        [
            entry("namer", tr("Name a country"), "flag-outline", "N", CountryNamer),
            entry("country", tr("Country brush"), "earth", "U", CountryBrush, ("owner", "size")),
        ],
        [
            entry("city", tr("Cities"), "home-city-outline", "C", CityTool),
            entry("ferry", tr("Ferries"), "ferry", "Y", FerryTool),
            entry("crossing", tr("Bridges and tunnels"), "bridge", "G", CrossingTool),
            entry("label", tr("Labels"), "format-text", "T", LabelTool),
        ],
        [entry("ruler", tr("Ruler"), "ruler", "M", Ruler)],
    ]


def tool_entries() -> list[ToolEntry]:
    return [entry for group in tool_groups() for entry in group]
