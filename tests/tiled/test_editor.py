"""Tiled's files in the editor."""

import json

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication

from dampfross.editor.features.tiled.dialog import tile_icons
from dampfross.engine.files import map_text
from dampfross.engine.tiled import read_tiled
from tests.editing.support import (
    LEFT,
    PLAIN_KEYS,
    answering,
    button,
    choose_in_menu,
    click_button,
    click_row,
    file_named,
    press,
    wait_until,
)
from tests.map.worlds import TEXT, inselland
from tests.tiled.support import ROWS, tmj, tmx


@pytest.fixture
def path(tmp_path):
    (tmp_path / "insel.tmx").write_text(tmx())
    return tmp_path / "insel.tmx"


def test_the_designer_corrects_the_guesses(window, path):
    def answer(dialog):
        rows = [dialog.list.topLevelItem(row) for row in range(4)]
        assert [it.text(2) for it in rows] == ["Plain", "Mountain", "Lake", "Sea"]
        click_row(dialog.list, 3)
        click_button(dialog, "Lake")
        click_row(dialog.list, 0)
        click_button(dialog, "New terrain")
        press(dialog, "Down", "4")
        assert dialog.preview.map.terrain == ("g~_", "oog")
        press(dialog, "Return")

    with answering(file_named(path), answer):
        choose_in_menu(window, "File", "Import from Tiled…")
    map = window.page.document.map
    assert (map.terrain, map.terrains[0].name) == (("g~_", "oog"), "grass")
    assert (window.page.file(), window.page.is_modified()) == (None, True)


def test_the_first_guess_without_grounds_is_selected(window, path):
    def answer(dialog):
        assert [it.text(2) for it in dialog.list.selectedItems()] == ["Plain?"]
        click_button(dialog, "Cancel")

    path.write_text(tmx().replace("grass", "xyzzy"))
    with answering(answer):
        window.opener.open(path)


def test_open_takes_tileds_json_and_ours(window, tmp_path):
    (tmp_path / "tiled.json").write_text(tmj())
    ours = {"format": "dampfross-map/1", "name": "A", "terrain": "^"}
    (tmp_path / "ours.json").write_text(json.dumps(ours))
    with answering(file_named("tiled.json"), button("Import"), file_named("ours.json")):
        press(window, "Ctrl+O", "Ctrl+O")
    assert [it.document.map.terrain for it in window.tabs.pages()] == [ROWS, ("^",)]


def test_a_dropped_file(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    rest = Qt.DropAction.CopyAction, data, LEFT, PLAIN_KEYS
    with answering(button("Import")):
        QApplication.sendEvent(window, QDragEnterEvent(QPointF(9, 9), *rest))
        QApplication.sendEvent(window, QDropEvent(QPointF(9, 9), *rest))
        wait_until(lambda: window.page)
    assert window.page.document.map.terrain == ROWS


def test_cancelling_and_a_refusal_leave_the_window_as_it_was(window, path):
    page, said = window.add_map(inselland()), []
    with answering(button("Cancel"), button("OK", said)):
        window.opener.open(path)
        path.write_text(tmx(orientation="isometric"))
        window.opener.open(path)
    assert "insel.tmx:2: This Tiled map is not hexagonal" in said[0]
    assert window.tabs.pages() == [page]


def test_what_was_exported_opens_without_a_question(window, tmp_path):
    page = window.add_map(inselland())
    with answering(file_named(tmp_path / "out")):
        choose_in_menu(window, "File", "Export to Tiled…")
    assert "out.tileset.png" in page.notice.text()
    with answering():
        assert map_text(window.opener.open(tmp_path / "out.tmx").document.map) == TEXT


def test_a_tiles_picture_is_cut_from_its_sheet(qapp, tmp_path):
    sheet = QImage(7, 4, QImage.Format.Format_RGB32)
    sheet.fill("blue")
    for x, y in [(4, 1), (5, 1), (4, 2), (5, 2)]:
        sheet.setPixelColor(x, y, "red")
    sheet.save(str(tmp_path / "a.png"))
    size = 'tilewidth="2" tileheight="2" margin="1" spacing="1" columns="2"'
    text = tmx(tileset=f'<tileset firstgid="1" {size}><image source="a.png"/></tileset>')
    icons = tile_icons(read_tiled(text, str(tmp_path / "a.tmx")).tiles, 2)
    colours = [it and it.toImage().pixelColor(0, 0).name() for it in icons]
    assert colours == ["#0000ff", "#ff0000", None, None]
