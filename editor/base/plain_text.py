"""Keeping what users typed from being read as markup."""

import html

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from dampfross.engine.messages import trn


def as_tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so say that it is and escape it."""
    return f'<p style="white-space: pre">{html.escape(text)}</p>'


def as_caption(text: str) -> str:
    """For menus, tabs and buttons, where `&` marks a mnemonic and a tab a shortcut."""
    return " ".join(text.split()).replace("&", "&&")


def plain_label(text: str = "", *, wrap: bool = False) -> QLabel:
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    return label


def bold_label(text: str = "", size: float = 1) -> QLabel:
    """`size` is a factor to that of the usual font."""
    label = plain_label(text)
    font = label.font()
    font.setPointSizeF(size * font.pointSizeF())
    font.setBold(True)
    label.setFont(font)
    return label


def shortened(text: str, most: int = 40) -> str:
    """A name on one line, cut so that it cannot push a window wider than the screen."""
    text = " ".join(text.split())
    return text if len(text) <= most else text[: most - 1] + "…"


def first_lines(text: object, count: int, width: int) -> list[str]:
    """So many lines, each shortened, and then one that says how many are left out."""
    lines = str(text).splitlines()
    shown = [shortened(line, width) for line in lines[:count]]
    if more := len(lines) - len(shown):
        shown.append(trn("… and {n} more.", "… and {n} more.", more))
    return shown
