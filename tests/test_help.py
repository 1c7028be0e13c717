"""The manual in the program."""

import re
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QUrl

from dampfross.editor.editing.tools.catalogue import tool_entries
from dampfross.editor.features.help import manual, topics
from dampfross.editor.features.help.viewer import ManualWindow
from dampfross.engine.map import Map
from dampfross.engine.messages import speaking
from tests.editing.support import answering, click_on, click_row, press, type_text
from tests.test_manual import DOCS, ROOT, anchors, links, prose


def heading_on_top(view):
    return view.cursorForPosition(view.viewport().rect().topLeft() + QPoint(30, 22)).block().text()


def test_every_tool_and_dialog_has_a_place_in_the_manual():
    source = "".join(it.read_text("utf-8") for it in (ROOT / "editor").rglob("*.py"))
    dialogs = set(re.findall(r"class ([A-Z]\w+Dialog)\(", source))
    assert dialogs - topics.WIDGETS.keys() == {"FormDialog", "FaultDialog", "ShortcutsDialog"}
    assert [it for it in topics.WIDGETS if f"class {it}(" not in source] == []
    assert topics.TOOLS.keys() == {it.name for it in tool_entries()}
    assert sorted(manual.PAGES) == sorted(it.stem for it in DOCS)
    for address in {*topics.TOOLS.values(), *topics.WIDGETS.values()}:
        page, _, anchor = address.partition("#")
        assert not anchor or anchor in anchors(manual.file_of(page)), address


def test_f1_opens_it_at_the_tool_and_links_and_back_lead_on(window):
    page = window.add_map(Map.blank("Sheet", 5, 5))
    press(page, "V", "F1")
    viewer = window.findChild(ManualWindow)
    assert heading_on_top(viewer.text) == "Rivers, borders and barriers"
    viewer.text.anchorClicked.emit(QUrl("aids.md#the-ruler"))
    assert heading_on_top(viewer.text) == "The ruler"
    click_on(viewer.back)
    assert heading_on_top(viewer.text) == "Rivers, borders and barriers"


def test_f1_in_a_dialog_opens_its_page_and_the_search_finds_others(window):
    def ask(dialog):
        dialog.name.setFocus()
        press(dialog, "F1")
        viewer = dialog.findChild(ManualWindow)
        assert (viewer.isVisible(), viewer.address) == (True, "editor#files")
        type_text(viewer, "overpass WIZARD")
        click_row(viewer.list, 0)
        assert heading_on_top(viewer.text) == "Your own geography"
        assert viewer.text.extraSelections()
        viewer.field.setText("zzzz")
        assert "Nothing was found" in viewer.list.item(0).text()
        viewer.close()
        dialog.reject()

    with answering(ask):
        press(window, "Ctrl+N")


@pytest.mark.parametrize("page", ["first-map", "rules"])
def test_the_german_pages_follow_the_english_ones(page):
    english = manual.file_of(page)
    with speaking("de"):
        german = manual.file_of(page)
    assert german == Path(english.parent, "de", english.name)
    for file, anchor in links(german):
        assert file.exists()
        assert not anchor or anchor in anchors(file)
    assert prose(german).count("\n#") == prose(english).count("\n#")
    assert prose(german).count("**Auslegung") == prose(english).count("**Ruling")


def test_a_table_after_a_code_block_keeps_its_first_heading(window):
    viewer = ManualWindow(window)
    viewer.go_to("regions")
    found = viewer.text.document().find("By default")
    first = found.currentTable().cellAt(0, 0)
    assert first.firstCursorPosition().block().text() == "Option"
