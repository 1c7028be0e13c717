"""The button that asks for a hint, and the hint in words."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QToolButton, QVBoxLayout

from dampfross.editor.base.command import with_key
from dampfross.editor.base.icons import icon
from dampfross.editor.base.plain_text import bold_label, plain_label
from dampfross.editor.features.play.adviser import Adviser
from dampfross.engine.messages import tr

HINT_KEY = Qt.Key.Key_H
HINT_ICON = "lightbulb-on-outline"
_TINT = "#3cffd21f"


class HintView(QFrame):
    """It is there only while it has something to say. `button` is for its owner to place."""

    def __init__(self, adviser: Adviser) -> None:
        super().__init__()
        self._adviser = adviser
        self.button = QToolButton(autoRaise=True)
        self.button.setText(tr("Hint"))
        self.button.setIcon(icon(HINT_ICON))
        self.button.setCheckable(True)
        self.button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.button.setToolTip(with_key(tr("Ask what the master would do"), QKeySequence(HINT_KEY)))
        self.button.clicked.connect(adviser.toggle)
        self.words, self.follow = plain_label(wrap=True), QPushButton(tr("Do that"))
        self.follow.clicked.connect(adviser.follow)
        for button in self.button, self.follow:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        top, column = QHBoxLayout(), QVBoxLayout(self)
        top.addWidget(bold_label(tr("The master's hint")), 1)
        top.addWidget(self.follow)
        column.setContentsMargins(8, 5, 5, 6)
        column.setSpacing(3)
        column.addLayout(top)
        column.addWidget(self.words)
        self.setStyleSheet(f"HintView {{ background: {_TINT}; border-radius: 5px }}")
        self.hide()
        adviser.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        adviser, hint = self._adviser, self._adviser.hint
        is_open = bool(hint) or adviser.thinking
        self.button.setEnabled(adviser.can_advise)
        self.button.setChecked(is_open)
        self.words.setText(" ".join(map(str, hint.words)) if hint else tr("Thinking…"))
        self.follow.setVisible(bool(hint and (hint.moves or hint.proposal)))
        self.setVisible(is_open)
