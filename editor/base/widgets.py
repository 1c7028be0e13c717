"""Layouts, buttons and lists that many panels and dialogs are made of."""

from functools import partial
from typing import TypeAlias

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QHeaderView,
    QLayout,
    QLineEdit,
    QScrollArea,
    QToolButton,
    QTreeWidget,
    QWidget,
)

from dampfross.editor.base.icons import icon
from dampfross.engine.messages import tr

Part: TypeAlias = QWidget | QLayout


def box_layout(
    direction: QBoxLayout.Direction,
    *parts: Part,
    on: QWidget | None = None,
    grow: Part | None = None,
    spacing: int | None = None,
    margin: int | None = None,
) -> QBoxLayout:
    """It becomes the layout of the widget `on`. The part `grow` takes the spare room."""
    layout = QBoxLayout(direction, on)
    if spacing is not None:
        layout.setSpacing(spacing)
    if margin is not None:
        layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if isinstance(part, QLayout):
            layout.addLayout(part, int(part is grow))
        else:
            layout.addWidget(part, int(part is grow))
    return layout


vbox = partial(box_layout, QBoxLayout.Direction.TopToBottom)
hbox = partial(box_layout, QBoxLayout.Direction.LeftToRight)


def scroll_area(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setWidget(content)
    return area


def icon_button(
    icon_name: str,
    name: str,
    tooltip: str = "",
    *,
    flat: bool = False,
    focus: Qt.FocusPolicy = Qt.FocusPolicy.TabFocus,
) -> QToolButton:
    """`name` is for screen readers, and is the tooltip too unless that is given."""
    button = QToolButton(autoRaise=flat)
    button.setIcon(icon(icon_name))
    button.setAccessibleName(name)
    button.setToolTip(tooltip or name)
    button.setFocusPolicy(focus)
    return button


def name_clear_button(field: QLineEdit) -> None:
    """Qt leaves a field's own buttons mute to a screen reader."""
    for button in field.findChildren(QToolButton):
        button.setAccessibleName(tr("Clear the field"))


def add_magnifier(field: QLineEdit) -> None:
    name_clear_button(field)
    field.addAction(icon("magnify"), QLineEdit.ActionPosition.LeadingPosition)
    field.findChildren(QToolButton)[-1].setAccessibleName(tr("Search"))


class MatchList(QTreeWidget):
    """Each row has a name on the left, and a few words on the right."""

    def __init__(self) -> None:
        super().__init__(columnCount=2)
        self.setRootIsDecorated(False)
        self.setHeaderHidden(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
