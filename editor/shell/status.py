"""The status bar: what the tool will do, what is under the mouse, and how sound the map is."""

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtWidgets import QStatusBar, QToolButton, QWidget

from dampfross.editor.base.page import Page
from dampfross.editor.base.plain_text import as_tooltip, plain_label, shortened
from dampfross.editor.base.tabs import Tabs
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.problems import problem_count, severity_icon
from dampfross.engine.map import Hex
from dampfross.engine.map.kinds.terrains import terrain_title
from dampfross.engine.messages import tr

_GAP = 6


class _Words(QWidget):
    """The hint and the place. In a layout, each new text would lay out the whole window again."""

    def __init__(self) -> None:
        super().__init__()
        self.hint, self.place = plain_label(), plain_label()
        self.hint.setIndent(_GAP)
        self.hint.setParent(self)
        self.place.setParent(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            left = max(self.width() - self.place.sizeHint().width(), 0)
            self.place.setGeometry(left, 0, self.width() - left, self.height())
            self.hint.resize(max(left - _GAP, 0), self.height())
        return super().event(event)


class StatusBar(QStatusBar):
    problems_wanted = Signal()

    def __init__(self, tabs: Tabs) -> None:
        super().__init__(sizeGripEnabled=False)
        self._tabs = tabs
        self._hovered: Hex | None = None
        words = _Words()
        self.hint, self.place = words.hint, words.place
        self.problems = QToolButton(autoRaise=True)
        self.problems.setAccessibleName(tr("Problems"))
        self.problems.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.problems.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.problems.setToolTip(tr("Show the problems"))
        self.problems.clicked.connect(self.problems_wanted)
        self.recovery = plain_label(tr("No recovery file: save often"))
        self.recovery.setStyleSheet("background: #b3261e; color: white; padding: 2px 8px")
        self.addWidget(words, 1)
        self.addPermanentWidget(self.recovery)
        self.recovery.hide()
        self.addPermanentWidget(self.problems)
        tabs.added.connect(self._watch)
        tabs.switched.connect(self._switch)
        tabs.changed.connect(self._show_hint)
        tabs.changed.connect(self._show_place)
        self._switch()

    def warn_of_recovery(self, reason: object) -> None:
        """No dialog, which would come back with every edit for as long as the disk is full."""
        self.recovery.setToolTip(as_tooltip(str(reason)))
        self.recovery.show()

    def _watch(self, page: Page) -> None:
        page.canvas.hovered.connect(self._hover)
        if isinstance(page, MapPage):
            page.document.reviewed.connect(self._show_problems)

    def _switch(self) -> None:
        self._show_hint()
        self._hover(None)
        self._show_problems()

    def _show_hint(self) -> None:
        page = self._tabs.page
        self.hint.setText(
            page.hint() if page else tr("Make a new map, open one, or drop a file here.")
        )

    def _hover(self, at: Hex | None) -> None:
        self._hovered = at
        self._show_place()

    def _show_place(self) -> None:
        page, at, words = self._tabs.page, self._hovered, []
        if page and at:
            map = page.canvas.map
            terrain, city = map.terrain_by_symbol.get(map.symbol_at(at)), map.city_at(at)
            words = [
                map.names.of(at),
                city.name if city else terrain_title(terrain) if terrain else "",
            ]
            words += [it.name for it in map.crossings if at in it.route][:1]
            if isinstance(page, MapPage):
                words.append(page.document.territory.get(at, ""))
        self.place.setText(" · ".join(shortened(word, 24) for word in words if word))

    def _show_problems(self) -> None:
        page = self._tabs.page
        self.problems.setVisible(isinstance(page, MapPage) and page.document.was_reviewed)
        if isinstance(page, MapPage):
            problems = page.document.problems
            self.problems.setText(problem_count(problems))
            self.problems.setIcon(severity_icon(problems[0].severity if problems else None))
