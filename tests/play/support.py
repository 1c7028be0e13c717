"""Opening a position in the editor, and answering what the table asks."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dampfross.editor.features.play import feature as playing
from dampfross.engine.game import Player
from tests.editing.support import click_button, click_on, point_at, wait_until

WITH_BOT = [Player("Red"), Player("Blue", "greedy")]


def open_game(window, game, speed="INSTANT"):
    window.settings.setValue("play/speed", speed)
    return playing.open_game(window, game.record())


def moves(page, last=None):
    return [str(move) for move in page.table.game.moves][-last if last else 0 :]


def answers(page):
    return [button.text() for button in page.turn.buttons]


def answer(page, words):
    """Click a button of the turn, as soon as it is offered."""
    wait_until(
        lambda: any(
            it.text() == words and it.isEnabled() and it.isVisible() for it in page.turn.buttons
        )
    )
    click_button(page.turn, words)


def preview(page, place):
    point_at(page, place)
    wait_until(lambda: page.canvas.tool.preview()[1])
    page.canvas.repaint()
    return page.canvas.tool.preview()[1]


def offers(page):
    """The rows of the table of routes, once they are there."""
    wait_until(lambda: page.choice and not page.choice.searching)
    page.canvas.repaint()
    routes = page.turn.offers.routes
    rows = map(routes.topLevelItem, range(routes.topLevelItemCount()))
    return [[row.text(column) for column in range(5)] for row in rows]


def pick(combo, words):
    """Open a drop-down list with the mouse, and choose with the keys."""
    click_on(combo)
    wait_until(combo.view().isVisible)
    assert combo.findText(words) >= 0
    for key in [Qt.Key.Key_Home, *[Qt.Key.Key_Down] * combo.findText(words), Qt.Key.Key_Return]:
        QTest.keyClick(combo.view(), key)


def show_view(page, title):
    bar = page.views.tabBar()
    [place] = [it for it in range(bar.count()) if bar.tabText(it) == title and bar.isTabVisible(it)]
    click_on(bar, bar.tabRect(place).center())
