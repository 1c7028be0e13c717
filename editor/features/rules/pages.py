"""What every tab of the rules dialog can do, and the tabs that are made from the schema."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QScrollArea, QVBoxLayout, QWidget

from dampfross.editor.base.plain_text import plain_label
from dampfross.editor.features.rules.keys import Group
from dampfross.editor.features.rules.layers import Origin, RuleLayers
from dampfross.editor.features.rules.row import RuleRow


class RulesPage(QScrollArea):
    changed = Signal()

    def __init__(self, layers: RuleLayers, title: str, description: str) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.layers, self.title = layers, title
        content, self.column = QWidget(), QVBoxLayout()
        outer = QVBoxLayout(content)
        outer.addWidget(plain_label(description, wrap=True))
        outer.addSpacing(8)
        outer.addLayout(self.column)
        outer.addStretch()
        self.setWidget(content)

    def refresh(self) -> None:
        """Show what the layers hold, which another tab or another file has changed."""
        raise NotImplementedError

    def search(self, query: str) -> bool:
        """Show only what fits, and return whether anything does."""
        raise NotImplementedError

    def count(self) -> int:
        """Of the rules here that are set."""
        return 0

    def is_valid(self) -> bool:
        return True


class GroupPage(RulesPage):
    def __init__(self, layers: RuleLayers, group: Group) -> None:
        super().__init__(layers, group.title, group.description)
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(0, 1)
        self.column.addLayout(grid)
        self.rows = [RuleRow(rule, layers, grid) for rule in group.rules]
        for row in self.rows:
            row.changed.connect(self.changed)

    def refresh(self) -> None:
        for row in self.rows:
            row.refresh()

    def search(self, query: str) -> bool:
        return sum(row.show_if(query, self.title) for row in self.rows) > 0

    def count(self) -> int:
        return sum(self.layers.source(it.rule.key) is not Origin.DEFAULT for it in self.rows)

    def is_valid(self) -> bool:
        return all(row.is_valid for row in self.rows)
