import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from dampfross.editor.features.tracing.panel import TracingPanel
from dampfross.editor.shell.recovery import autosave
from dampfross.editor.shell.recovery.backups import Backup, Metadata
from dampfross.editor.shell.recovery.watcher import digest_of
from dampfross.engine.files import load_map
from dampfross.engine.map import Map, Pin, Underlay
from tests.editing.support import (
    answering,
    button,
    click,
    click_button,
    drag,
    hold,
    let_go,
    press,
    wait_until,
)
from tests.safety.support import (
    PAINTED,
    THEIRS,
    kept,
    let_it_look,
    nothing_to_recover,
    recover,
)


def abandon(home, text, note):
    backup = Backup.new(home / "recovery")
    backup.write(text, None, note)
    backup.release()
    return backup


@pytest.fixture
def left(home, path):
    """What a crash left of an edit to the file at `path`."""
    return abandon(home, PAINTED, Metadata("Inselland", str(path), digest_of(path)))


@pytest.mark.parametrize("key", ["Ctrl+S", "Ctrl+Z", "Ctrl+W", "Ctrl+Q"])
def test_a_recovery_file_lasts_as_long_as_the_work_is_unsaved(window, edited, home, key):
    wait_until(lambda: kept(home) == [PAINTED])
    with answering(*[button("Don't save")] * (key in ("Ctrl+W", "Ctrl+Q"))):
        press(window, key)
    wait_until(lambda: not any((home / "recovery").iterdir()))


def test_a_stroke_is_left_alone_unless_it_never_ends(edited, home, monkeypatch):
    wait_until(lambda: kept(home) == [PAINTED])
    hold(edited, "A4")
    let_it_look()
    assert kept(home) == [PAINTED]
    monkeypatch.setattr(autosave, "LONGEST_STROKE_MS", 100)
    wait_until(lambda: any(". ^ . ^" in text for text in kept(home)))
    let_go(edited, "A4")


def test_a_slow_disk_holds_up_no_stroke_and_leaves_no_stale_file(window, path, home, monkeypatch):
    writing, free, write = threading.Event(), threading.Event(), Backup.write

    def slowly(*arguments):
        writing.set()
        assert free.wait(20)
        write(*arguments)

    monkeypatch.setattr(Backup, "write", slowly)
    page = window.opener.open(path)
    click(page, "A2")
    wait_until(writing.is_set)
    drag(page, "B1", "B4")
    press(window, "Ctrl+S")
    assert (load_map(path).terrain, kept(home)) == ((".^..", "^^^^"), [])
    free.set()
    window.close()
    assert (kept(home), window.status.recovery.isHidden()) == ([], True)


def test_the_status_bar_warns_for_as_long_as_nothing_can_be_kept(window, path, home):
    (home / "recovery").touch()
    click(window.opener.open(path), "A2")
    wait_until(window.status.recovery.isVisible)
    assert "recovery" in window.status.recovery.toolTip()
    (home / "recovery").unlink()
    wait_until(window.status.recovery.isHidden)
    assert kept(home) == [PAINTED]


@pytest.mark.parametrize("answer", [button("Not now"), lambda dialog: press(dialog, "Esc")])
def test_declining_loses_nothing(window, left, answer):
    with answering(answer):
        window.begin_with([])
    assert window.tabs.pages() == []
    recover(window)
    assert window.page.document.map.terrain[0] == ".^.."


def test_only_what_is_ticked_is_deleted_and_only_after_asking(window, home, left):
    abandon(home, THEIRS, Metadata("<b>A&B</b> {0}"))
    said = []

    def delete_the_other(dialog):
        [row] = dialog.list.findItems("Inselland", Qt.MatchFlag.MatchExactly)
        dialog.list.setCurrentItem(row)
        QTest.keyClick(dialog.list, Qt.Key.Key_Space)
        click_button(dialog, "Delete…")
        assert len(kept(home)) == 2
        click_button(dialog, "Delete…")
        click_button(dialog, "Not now")

    recover(window, delete_the_other, button("Cancel"), button("Delete", said))
    assert said == ["Delete the unsaved work on “<b>A&B</b> {0}” for good?"]
    assert kept(home) == [PAINTED]


def test_recovered_work_takes_the_place_of_its_file_and_is_unsaved_after_undo(window, left, path):
    with answering(button("Recover")):
        window.begin_with([path])
    [page] = window.tabs.pages()
    click(page, "B1")
    press(window, "Ctrl+Z", "Ctrl+Z")
    assert (page.file(), page.is_modified()) == (path, True)
    assert page.document.map.terrain == (".^..", "....")
    assert nothing_to_recover(window)


@pytest.mark.parametrize("where", ["on the disk", "in a tab"])
def test_recovering_never_replaces_later_work(window, left, path, where):
    if where == "on the disk":
        path.write_text(THEIRS)
    else:
        click(window.opener.open(path), "B1")
    recover(window, button("Recover"), button("OK"))
    assert (window.page.file(), window.page.document.map.terrain[0]) == (None, ".^..")
    assert window.tabs.count() == 1 + (where == "in a tab")


def test_work_whose_file_is_gone_saves_there_again(window, left, path):
    path.unlink()
    recover(window)
    let_it_look()
    press(window, "Ctrl+S")
    assert path.read_text() == PAINTED


@pytest.mark.parametrize("note", ["", "[1]", '{"title": 7}'])
def test_a_damaged_note_counts_as_none(left, note):
    left.path.with_suffix(".json").write_text(note)
    assert left.metadata() == Metadata(left.path.name)


@pytest.mark.parametrize("examples", ["", ', "examples": 7', ', "examples": {"?": "."}'])
def test_a_note_does_without_its_examples(left, examples):
    note = f'{{"title": "Insel", "file": "", "digest": ""{examples}}}'
    left.path.with_suffix(".json").write_text(note)
    assert left.metadata() == Metadata("Insel")


def test_work_without_a_note_is_still_offered(window, left):
    left.path.with_suffix(".json").unlink()
    recover(window)
    assert (window.page.title(), window.page.file()) == ("Inselland", None)


def test_a_damaged_recovery_file_is_named_and_kept(window, home, left):
    bad = abandon(home, "format: [", Metadata("Bad"))
    said = []
    recover(window, button("Recover"), button("OK", said))
    assert str(bad.path) in said[0]
    assert [page.title() for page in window.tabs.pages()] == ["Inselland"]
    assert kept(home) == ["format: [", PAINTED]


def test_tracing_goes_on_where_it_stopped(window, home, tmp_path):
    QImage(99, 99, QImage.Format.Format_RGB32).save(file := (tmp_path / "photo.png").as_posix())
    pins = tuple(Pin(x, y, x, y) for x, y in ((0, 0), (99, 0), (99, 99), (0, 99)))
    page = window.add_map(replace(Map.blank("Traced", 3, 3), underlay=Underlay(file, pins)))
    click(page, "A2")
    press(page, "1")
    click(page, "B1")  # Plain on plain, of which the map shows nothing.
    map = page.document.map
    wait_until(lambda: any("B1" in it.read_text() for it in home.glob("recovery/*.json")))
    window.leave()
    recover(window)
    panel = window.docks.panel(TracingPanel)
    assert (window.page.document.map, panel.isVisible()) == (map, True)
    assert panel.steps.counts.text() == "Plain: 1 · Mountain: 1"
