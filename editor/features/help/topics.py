"""Which part of the manual explains what is in use."""

from PySide6.QtWidgets import QWidget

from dampfross.editor.editing.map_page import MapPage

TOOLS = {
    "select": "reshaping#selecting",
    "brush": "editor#terrain",
    "fill": "editor#terrain",
    "eraser": "editor#terrain",
    "shape": "reshaping#boards-that-are-not-rectangles",
    "river": "editor#rivers-borders-and-barriers",
    "border": "editor#rivers-borders-and-barriers",
    "barrier": "editor#rivers-borders-and-barriers",
    "namer": "editor#countries",
    "country": "editor#countries",
    "city": "editor#cities-and-key-numbers",
    "ferry": "editor#ferries",
    "crossing": "board-features#crossings",
    "label": "reshaping#labels-and-names",
    "ruler": "aids#the-ruler",
}
WIDGETS = {
    "BalancePage": "balance",
    "CitiesPanel": "aids#the-table-of-cities",
    "ColumnsDialog": "regions#your-own-cities",
    "DetailsDialog": "editor#files",
    "FactsPanel": "aids#facts",
    "GamePage": "playing",
    "LabPage": "lab#in-the-editor",
    "MinimapPanel": "aids#the-minimap-and-the-panels",
    "NamingDialog": "board-features#printed-hex-names",
    "NewMapDialog": "editor#files",
    "NumberingDialog": "aids#numbering-the-cities",
    "NumbersPanel": "editor#cities-and-key-numbers",
    "PartsDialog": "regions#your-own-geography",
    "PrintDialog": "printing",
    "ProblemsPanel": "editor#problems",
    "RealCityDialog": "regions#in-the-editor",
    "RecoveryDialog": "editor#nothing-is-lost",
    "RegionDialog": "regions#in-the-editor",
    "ResizeDialog": "reshaping#resizing-and-cropping",
    "RulesDialog": "house-rules#the-dialog",
    "ScenarioPage": "playing#scenarios",
    "SeatsDialog": "playing#opponents",
    "SheetDialog": "tracing#by-hand",
    "SpecialRunsPanel": "editor#special-runs",
    "StartsDialog": "board-features#players-and-starts",
    "TerrainsDialog": "editor#terrain",
    "TilesDialog": "tiled#which-tile-is-which-terrain",
    "TracingPanel": "tracing#the-review",
}
"""By the names of their classes, so that none need be loaded for this."""


def topic_for(focus: QWidget | None, page: QWidget | None) -> str:
    """The dialog or panel that has the keyboard, or else the tab in front and its tool."""
    while focus:
        if topic := WIDGETS.get(type(focus).__name__):
            return topic
        focus = focus.parentWidget()
    if isinstance(page, MapPage):
        return TOOLS[page.choices.tool]
    return WIDGETS.get(type(page).__name__, "first-map")
