"""The tab in which a map is edited."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QSettings, Signal
from PySide6.QtGui import QPainter

from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.base.dialogs.files import ask_save_path
from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.base.notice import Notice
from dampfross.editor.base.page import Page
from dampfross.editor.base.widgets import vbox
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.editing.document.selection import Selection
from dampfross.editor.editing.tools.base import EditTool, mark_area
from dampfross.editor.editing.tools.catalogue import tool_entries
from dampfross.editor.editing.tools.choices import ToolChoices
from dampfross.editor.editing.tools.name_box import NameBox
from dampfross.editor.editing.tools.select_tool import SelectTool
from dampfross.engine.map import Hex, Map
from dampfross.engine.messages import DampfrossError, tr


class DocumentPage(Page):
    document: MapDocument | None = None
    """The map that the page edits or tests, or that its game came from."""

    def verdict_on(self, map: Map) -> tuple[str, ...]:
        """What this page has found out about that map, for whoever gets it sent."""
        return ()


def document_of(page: Page | None) -> MapDocument | None:
    return page.document if isinstance(page, DocumentPage) else None


class MapPage(DocumentPage):
    """A document, a canvas that shows it, and the tools. The document may outlive the page."""

    menu_wanted = Signal()
    """The user asked what can be done with the selected item."""
    map_shown = Signal()
    """Like the document's `changed`, but it ends with the page."""
    problem_shown = Signal(object)
    """The user has gone to this problem."""

    kind = "map"
    layers_key = "view/hidden"
    document: MapDocument

    def __init__(self, document: MapDocument, choices: ToolChoices, settings: QSettings) -> None:
        super().__init__()
        self.document, self.choices, self._settings = document, choices, settings
        self.undo_stack = document.undo_stack
        self.canvas = BoardCanvas(self)
        self.name_box = NameBox(self.canvas)
        self.notice = Notice(self.canvas)
        vbox(self.canvas, on=self, margin=0)
        self._tools = {it.name: it.tool(document, choices, self.name_box) for it in tool_entries()}
        for tool in self._tools.values():
            tool.changed.connect(self.changed)
            tool.menu_wanted.connect(self.menu_wanted)
        document.changed.connect(self._show_map)
        document.selected.connect(self._refresh)
        document.area_selected.connect(self._refresh)
        document.settling.connect(self._settle_tool)
        document.refused.connect(self.notice.say)
        document.remarked.connect(self.notice.say)
        self.canvas.add_overlay(self._paint_area)
        document.undo_stack.cleanChanged.connect(self.changed)
        document.saved.connect(self.changed)
        document.saved.connect(self.written)
        choices.changed.connect(self._follow_choices)
        self._show_map()
        self._follow_choices()

    @property
    def tool(self) -> EditTool:
        return self._tools[self.choices.tool]

    @property
    def selector(self) -> SelectTool:
        """The tool that moves, turns and pastes, whether or not it is at hand."""
        tool = self._tools["select"]
        assert isinstance(tool, SelectTool)
        return tool

    def title(self) -> str:
        return self.document.map.name.strip() or tr("Untitled")

    def file(self) -> Path | None:
        return self.document.path

    def content(self) -> Map:
        return self.document.map

    def leave_file(self) -> None:
        self.document.path = None

    def is_modified(self) -> bool:
        return self.document.is_modified

    def hint(self) -> str:
        if self.name_box.is_open:
            return tr("Type the name and press Enter. Esc cancels.")
        return (self.canvas.tool or self.tool).hint()

    def save(self) -> bool:
        return self._save_to(self.document.path) if self.document.path else self.save_as()

    def save_as(self) -> bool:
        self.settle()
        offer = self.document.path or self.title()
        path = ask_save_path(self, self._settings, tr("Save the map"), offer)
        return path is not None and self._save_to(path)

    def undo(self) -> None:
        """What is half done is the first thing to be taken back."""
        if self.tool.drop():
            self._refresh()
        else:
            super().undo()

    def settle(self) -> None:
        self.document.settle()

    def shut_down(self) -> None:
        self.choices.changed.disconnect(self._follow_choices)
        self.canvas.set_tool(None)

    def reveal(self, selection: Selection, hexes: Iterable[Hex]) -> None:
        """Select an item, with a tool that can work on it, and bring it into view."""
        if self.tool.kind is not selection.kind:
            fitting = (name for name, tool in self._tools.items() if tool.kind is selection.kind)
            self.choices.choose_tool(next(fitting))
        self.document.select(selection)
        self.canvas.show_hexes(hexes)

    def _save_to(self, path: Path) -> bool:
        try:
            self.document.save(path)
        except DampfrossError as fault:
            show_error(self, tr("The map was not saved. It is still open here."), fault)
            return False
        return True

    def _show_map(self) -> None:
        self.canvas.set_map(self.document.map, self.document.territory)
        self.map_shown.emit()
        self._refresh()

    def _follow_choices(self) -> None:
        if self.canvas.tool is not self.tool:
            self.settle()
            selection, area = self.document.selection, self.document.area
            self.canvas.set_tool(self.tool)
            self.document.select(
                selection if selection and selection.kind is self.tool.kind else None
            )
            self.document.select_area(area)
        self._refresh()

    def _paint_area(self, painter: QPainter) -> None:
        if self.document.area and not self.selector.is_busy:
            mark_area(painter, self.document.map.layout, self.document.area)

    def _settle_tool(self) -> None:
        if isinstance(self.canvas.tool, EditTool):
            self.canvas.tool.settle()

    def _refresh(self) -> None:
        self.tool.changed.emit()
