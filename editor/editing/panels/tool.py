"""The panel of the current tool: its choices, and the fields of what it has selected."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QWidget

from dampfross.editor.base.command import Actions
from dampfross.editor.base.plain_text import bold_label
from dampfross.editor.editing.document.selection import ItemType
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import Panel
from dampfross.editor.editing.panels.item_forms import CityForm, item_forms
from dampfross.editor.editing.panels.options import (
    BrushSize,
    Owner,
    Palette,
    PenMode,
    SelectionOptions,
    Shaping,
)
from dampfross.editor.editing.tools.catalogue import tool_entries

_MOST_HEIGHT = 215


class ToolPanel(Panel):
    def __init__(self, page: MapPage, actions: Actions) -> None:
        super().__init__(page)
        self.options = {
            "terrain": Palette(page),
            "owner": Owner(page),
            "picking": SelectionOptions(page, actions),
            "shaping": Shaping(page),
            "size": BrushSize(page),
            "mode": PenMode(page),
        }
        self.forms = item_forms(page)
        self._title = bold_label()
        content = QWidget()
        # Without scrolling, the panels below would jump whenever the tool changes.
        self._scroller = self.scroll_column(
            content, self._title, *self.options.values(), *self.forms.values()
        )
        content.installEventFilter(self)
        page.choices.changed.connect(self._refresh)
        page.changed.connect(self._follow_canvas)
        self._follow_canvas()
        self._refresh()

    def type_numbers(self) -> None:
        """Give the keyboard to the selected city's numbers."""
        form = self.forms[ItemType.CITY]
        assert isinstance(form, CityForm)
        form.numbers.setFocus(Qt.FocusReason.TabFocusReason)
        form.numbers.selectAll()
        self._scroller.ensureWidgetVisible(form.numbers)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Grow for a second row of terrains; only more than that has to be scrolled."""
        if event.type() == QEvent.Type.LayoutRequest and isinstance(watched, QWidget):
            self.setMinimumHeight(min(watched.sizeHint().height(), _MOST_HEIGHT))
        return False

    def _follow_canvas(self) -> None:
        """No tool is at hand while the pins of a picture are moved."""
        self.setEnabled(self.page.canvas.tool is self.page.tool)

    def _refresh(self) -> None:
        entry = next(it for it in tool_entries() if it.name == self.page.choices.tool)
        self._title.setText(entry.title)
        for name, option in self.options.items():
            option.setVisible(name in entry.options)
        for kind, form in self.forms.items():
            form.setVisible(kind is entry.tool.kind)
