from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPoint, QSize, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from dampfross.editor.base import user_folders
from dampfross.editor.base.command import ALWAYS, Command
from dampfross.editor.drawing import board
from dampfross.editor.shell import examples
from dampfross.editor.shell.features import FEATURES
from dampfross.editor.shell.welcome.cards import StepsCard
from dampfross.editor.shell.welcome.thumbnails import Thumbnails
from dampfross.editor.shell.window import MainWindow
from dampfross.engine.files import load_map, save_map, shipped_maps
from dampfross.engine.map import SEA, Map
from tests.editing.support import (
    LEFT,
    PLAIN_KEYS,
    answering,
    button,
    click_button,
    click_on,
    press,
    submenu,
    wait_until,
)


@pytest.fixture
def example_cards():
    """The real ones."""


@pytest.fixture
def path(tmp_path):
    save_map(Map.blank("Mine", 3, 3), tmp_path / "R&D <b>.yaml")
    return tmp_path / "R&D <b>.yaml"


@pytest.fixture
def another_window(qtbot, workers, window):
    def make():
        other = MainWindow(workers, window.settings)
        qtbot.addWidget(other)
        other.show()
        return other

    return make


def test_it_shows_whenever_nothing_is_open(window):
    with answering(button("Create")):
        click_button(window.welcome, "New map…")
    assert (window.welcome.isVisible(), window.page.isVisible()) == (False, True)
    press(window, "Ctrl+W")
    assert (window.welcome.isVisible(), window.tabs.isVisible()) == (True, False)


def test_it_shows_if_the_file_to_start_with_cannot_be_opened(window):
    with answering(button("OK")):
        window.begin_with([__file__])
    assert window.welcome.isVisible()


@pytest.mark.parametrize("title", ["Sundland", "Your first game"])
def test_what_is_shipped_opens_by_its_name_as_a_copy(window, title):
    click_button(window.welcome, title)
    assert (window.page.title(), window.page.file()) == (title, None)
    assert window.opener.recent.paths() == []


def test_a_double_click_on_a_thumbnail_paints_nothing(window):
    card = window.welcome.maps[shipped_maps()["germany"]]
    QApplication.processEvents()
    position = card.mapTo(window, card.rect().center())
    QTest.mouseDClick(window.windowHandle(), LEFT, PLAIN_KEYS, position)
    [page] = window.tabs.pages()
    assert not page.is_modified()
    QTest.mouseDClick(window.windowHandle(), LEFT, PLAIN_KEYS, position)
    assert page.is_modified()


def test_the_five_minute_path_begins_with_a_click_and_names_its_keys(window):
    card, asked = window.welcome.findChild(StepsCard), []
    words = " ".join(it.text() for it in card.findChildren(QLabel))
    assert words.index("country") < words.index("F7") < words.index("Ctrl+P")
    window.commands["new_region"].triggered.disconnect()
    window.commands["new_region"].triggered.connect(lambda: asked.append(True))
    click_on(card)
    assert asked


@pytest.mark.parametrize("name", ["germany", "usa-east"])
def test_a_balanced_edition_is_below_its_board_and_adds_only_start_bonuses(window, name):
    click_button(window.welcome.maps[shipped_maps()[name]].parentWidget(), "Balanced")
    edition, board = window.page.document.map, load_map(name)
    assert any(it.start_bonus for it in edition.cities)
    cities = tuple(replace(it, start_bonus=0) for it in edition.cities)
    assert replace(edition, name=board.name, cities=cities) == board


def test_all_of_it_fits_a_small_screen(window):
    QApplication.processEvents()
    assert not window.welcome.verticalScrollBar().isVisible()


def test_the_official_maps_come_first_and_the_draft_is_left_out(monkeypatch, tmp_path):
    names = ["austria", "france", "germany", "germany-draft", "usa-east", "usa-west"]
    for name in names:
        save_map(Map.blank(name, 2, 2), tmp_path / name)
    monkeypatch.setattr(examples, "shipped_maps", lambda: {it: tmp_path / it for it in names})
    titles = [it.title for it in examples.example_maps()]
    assert titles == ["germany", "france", "usa-east", "usa-west", "austria"]


def test_a_recent_file_opens_and_one_that_is_gone_leaves_the_list(window, path):
    window.opener.open(path)
    press(window, "Ctrl+W")
    click_button(window.welcome, "RD <b>.yaml")
    assert window.page.file() == path
    press(window, "Ctrl+W")
    path.unlink()
    with answering(button("OK")):
        click_button(window.welcome, "RD <b>.yaml")
    assert window.opener.recent.paths() == []


def test_features_have_places_in_the_file_menu_and_on_the_page(monkeypatch, another_window):
    def install(window):
        for menu in "new", "exchange":
            run = partial(lambda menu, _: done.append(menu), menu)
            window.commands.add(Command(f"{menu}_", f"A {menu}_", ALWAYS, run, menu))

    monkeypatch.setattr("dampfross.editor.shell.window.FEATURES", [*FEATURES, install])
    window, done = another_window(), []
    click_button(window.welcome, "A new_")
    assert done == ["new"]
    titles = {it.text() for it in submenu(window, window.menuBar().actions()[0]).actions()}
    assert {"A new_", "A exchange_"} <= titles


def test_thumbnails_come_after_the_window_and_are_painted_once(another_window, monkeypatch):
    cards = another_window().welcome.maps
    assert set(cards) == {it.path for it in examples.example_maps() if not it.original}
    assert all(card.picture.isNull() for card in cards.values())
    wait_until(lambda: not any(card.picture.isNull() for card in cards.values()))
    monkeypatch.delattr(board, "render_image")
    again = another_window().welcome.maps
    wait_until(lambda: not any(card.picture.isNull() for card in again.values()))


def test_a_thumbnail_follows_its_map_and_survives_a_damaged_cache(qapp, workers, home, path):
    def middle():
        images, thumbnails = [], Thumbnails(workers.checks, qapp)
        thumbnails.ready.connect(lambda _, image: images.append(image))
        thumbnails.fetch([path])
        wait_until(lambda: images)
        return images[0].pixelColor(images[0].rect().center())

    assert (plain := middle()).red() > plain.blue()
    save_map(Map.blank("Mine", 3, 3, ground=SEA), path)
    assert (sea := middle()).blue() > sea.red()
    [cached] = (home / "thumbnails").iterdir()
    cached.write_bytes(b"")
    assert middle() == sea


def drop(window, *urls):
    data = QMimeData()
    data.setUrls(urls)
    facts = (
        QPoint(500, 400),
        Qt.DropAction.MoveAction | Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.ShiftModifier,
    )
    for event in (QDragEnterEvent(*facts), QDropEvent(*facts)):
        QApplication.sendEvent(window.windowHandle(), event)
    return event.dropAction() if event.isAccepted() else None


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # Older releases have no other.
@pytest.mark.parametrize("onto", [[], ["sundland"]])
def test_dropped_files_open(window, path, onto):
    window.opener.open_all(onto)
    assert drop(window, QUrl("mailto:nobody")) is None
    with answering(button("OK")):
        files = [QUrl.fromLocalFile(it) for it in (__file__, str(path))]
        assert drop(window, *files) == Qt.DropAction.CopyAction
        wait_until(lambda: window.tabs.count() > len(onto))
    assert window.page.document.map == load_map(path)


def test_size_and_settings_are_remembered(window, another_window):
    window.opener.open("sundland")
    press(window, "Ctrl+G")
    window.commands["layer_rivers"].trigger()
    window.resize(760, 650)
    size = window.size()
    press(window, "Ctrl+Q")
    other = another_window()
    assert other.size() == size != QSize(1366, 700)
    style = other.opener.open("sundland").canvas.board_style
    assert (style.grid, style.hidden) == (False, {board.Layer.RIVERS})


def test_tests_keep_out_of_the_users_folders(qapp, tmp_path_factory):
    settings = Path(user_folders.user_settings(qapp).fileName())
    for it in (settings, user_folders.recovery_folder(), user_folders.thumbnail_folder()):
        assert it.is_relative_to(tmp_path_factory.getbasetemp())
