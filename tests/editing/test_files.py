import pytest

from dampfross.engine.files import load_map, shipped_maps, shipped_rules
from dampfross.engine.map import Layout, Map
from tests.editing.support import (
    answering,
    button,
    choose_in_menu,
    click,
    click_button,
    file_named,
    fill_in,
    press,
    type_text,
)

TEXT = """\
format: dampfross-map/1
name: Inselland  # for the club evening
terrain: |
  . . . .
   . . . .
x-mine: 1
"""


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "insel.yaml"
    path.write_text(TEXT)
    return path


@pytest.fixture
def edited(window, path):
    page = window.opener.open(path)
    click(page, "A2")
    return page


def test_new_asks_for_name_size_and_layout(window):
    def answer(dialog):
        type_text(dialog, "Archipel")
        fill_in(dialog.rows, "5")
        fill_in(dialog.columns, "7")
        press(dialog, "Tab", "Down", "Down", "Tab", "Down", "Return")

    with answering(answer, button("Cancel")):
        press(window, "Ctrl+N", "Ctrl+N")
    [page] = window.tabs.pages()
    assert page.document.map == Map("Archipel", ("~" * 7,) * 5, Layout.ODD_Q)


def test_saving_changes_one_line_whatever_the_view(window, edited, path):
    assert window.tabs.tabText(0) == "Inselland •"
    press(window, "Ctrl++", "Ctrl+G", "Ctrl+Shift+G", "Ctrl+S")
    assert path.read_text() == TEXT.replace("|\n  . . . .", "|\n  . ^ . .")
    assert window.windowTitle() == "Inselland – insel.yaml – Dampfross Studio"
    press(window, "Ctrl+Z")
    assert window.tabs.tabText(0) == "Inselland •"
    press(window, "Ctrl+S")
    assert path.read_text() == TEXT


def test_save_as_leaves_the_old_file(window, edited, path, tmp_path):
    with answering(file_named(tmp_path / "other.yaml")):
        press(window, "Ctrl+Shift+S")
    assert path.read_text() == TEXT
    assert edited.file() == tmp_path / "other.yaml"
    assert load_map(edited.file()).terrain[0] == ".^.."


@pytest.mark.parametrize("key", ["Ctrl+W", "Ctrl+Q"])
@pytest.mark.parametrize(
    ("answer", "closed", "row"),
    [("Save", True, ".^.."), ("Don't save", True, "...."), ("Cancel", False, "....")],
)
def test_the_question_before_work_is_lost(window, edited, path, key, answer, closed, row):
    with answering(button(answer)):
        press(window, key)
    assert window.tabs.pages() == ([] if closed else [edited])
    assert window.isVisible() == (key == "Ctrl+W" or not closed)
    assert load_map(path).terrain[0] == row


def test_cancelling_halfway_through_quitting_closes_nothing(window, edited):
    other = window.add_map(Map.blank("Other", 3, 3))
    click(other, "B2")
    with answering(button("Don't save"), button("Save"), lambda dialog: dialog.reject()):
        press(window, "Ctrl+Q")
    assert window.tabs.pages() == [edited, other]
    assert edited.is_modified()


def test_a_failed_save_says_why_and_keeps_the_map_open(window, edited, path):
    path.unlink()
    path.mkdir()
    said = []
    with answering(lambda dialog: click_button(dialog, "Save"), button("OK", said)):
        press(window, "Ctrl+W")
    assert "The map was not saved" in said[0]
    assert str(path) in said[0]
    assert window.page is edited
    assert edited.is_modified()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (TEXT.replace("x-mine", "citties").encode(), "bad.yaml:6: "),
        (b"\x89PNG\0\0\0", "not a text file"),
        (b"", "bad.yaml"),
        (shipped_rules()["quick"].read_bytes(), "It holds house rules"),
        (None, "There is no file"),
    ],
)
def test_a_bad_file_gets_a_dialog_and_costs_nothing(window, edited, tmp_path, content, words):
    if content is not None:
        (tmp_path / "bad.yaml").write_bytes(content)
    said = []
    with answering(button("OK", said)):
        window.opener.open(tmp_path / "bad.yaml")
    assert said[0].startswith("“bad.yaml” cannot be opened.")
    assert words in said[0]
    assert window.tabs.pages() == [edited]


@pytest.mark.parametrize("name", ["sundland", shipped_maps()["sundland"]])
def test_a_shipped_map_opens_as_a_copy(window, tmp_path, name):
    page = window.opener.open(name)
    assert page.file() is None
    with answering(lambda dialog: dialog.accept()):
        press(window, "Ctrl+S")
    assert page.file() == tmp_path / "sundland.yaml"


def test_the_examples_are_in_the_file_menu(window):
    choose_in_menu(window, "File", "Open an example", "Sundland")
    assert window.page.title() == "Sundland"


def test_a_file_that_is_open_comes_to_the_front(window, edited, path):
    window.add_map(Map.blank("Other", 3, 3))
    window.opener.open(path.parent / ".." / path.parent.name / path.name)
    assert window.page is edited
    assert window.tabs.count() == 2


def test_recent_files_open_again(window, path, tmp_path):
    window.opener.open(path)
    with answering(file_named(tmp_path / "R&D, new.yaml")):
        press(window, "Ctrl+Shift+S", "Ctrl+W")
    assert window.opener.recent.paths() == [tmp_path / "R&D, new.yaml", path]
    choose_in_menu(window, "File", "Open recent", f"insel.yaml – {tmp_path.name}")
    assert window.page.file() == path
