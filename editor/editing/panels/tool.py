"""The panel of the current tool: its choices, and the fields of what it has selected."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QWidget

from dampfross.editor.base.command import Actions
from dampfross.editor.base.plain_text import bold_label
from dampfross.editor.base.widgets import vbox
from dampfross.editor.editing.document.selection import ItemType
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import Panel
from dampfross.editor.editing.panels.item_forms import CityForm, ItemForm, item_form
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
        self._forms: dict[ItemType, ItemForm] = {}
        self._form_slot = QWidget()
        self._form_column = vbox(on=self._form_slot, margin=0)
        self._title = bold_label()
        content = QWidget()
        # Without scrolling, the panels below would jump whenever the tool changes.
        self._scroller = self.scroll_column(
            content, self._title, *self.options.values(), self._form_slot
        )
        content.installEventFilter(self)
        page.choices.changed.connect(self._refresh)
        page.changed.connect(self._follow_canvas)
        self._follow_canvas()
        self._refresh()

    def form(self, kind: ItemType) -> ItemForm:
        """Each is made when it is first needed, so that a map opens sooner."""
        if kind not in self._forms:
            form = self._forms[kind] = item_form(self.page, kind)
            form.hide()
            self._form_column.addWidget(form)
        return self._forms[kind]

    def type_numbers(self) -> None:
        """Give the keyboard to the selected city's numbers."""
        form = self.form(ItemType.CITY)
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
        wanted = self.form(entry.tool.kind) if entry.tool.kind else None
        for form in self._forms.values():
            form.setVisible(form is wanted)
        self._form_slot.setVisible(wanted is not None)
