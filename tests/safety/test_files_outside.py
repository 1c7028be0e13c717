"""Files that other programs change, and disks that refuse."""

import errno
import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from dampfross.engine.files import disk
from tests.editing.support import answering, button, click, file_named, press, wait_until
from tests.safety.support import PAINTED, TEXT, THEIRS, kept, let_it_look

NOBODY = 65534


def change(window, path, text, *answers):
    """Write or remove the file, and answer what the editor then asks."""
    answered = []
    window.activateWindow()

    def last(dialog):
        answers[-1](dialog)
        answered.append(dialog)

    with answering(*answers[:-1], last):
        path.unlink() if text is None else path.write_text(text)
        wait_until(lambda: answered)


def test_our_own_saves_and_a_mere_touch_raise_no_alarm(window, edited, path, tmp_path):
    with answering(file_named(tmp_path / "other.yaml"), file_named(tmp_path / "game.yaml")):
        press(window, "Ctrl+S")
        click(edited, "B1")
        let_it_look()
        path.touch()
        let_it_look()
        press(window, "Ctrl+Shift+S")
        path.unlink()
        game = window.opener.open("first-game")
        press(window, "Ctrl+S")
        wait_until(lambda: game.table.open_step)
        press(window, "Return", "Ctrl+S")
        let_it_look()
    assert not edited.is_modified()


def test_an_untouched_map_is_reloaded_in_its_place(window, path):
    window.opener.open(path)
    other = window.opener.open("sundland")
    change(window, path, "# theirs\n" + TEXT, button("Reload"))
    assert window.tabs.pages() == [window.page, other]
    click(window.page, "A2")
    press(window, "Ctrl+S")
    assert path.read_text() == "# theirs\n" + PAINTED


@pytest.mark.parametrize("key", ["Return", "Esc"])
def test_a_hasty_answer_keeps_both_versions(window, edited, path, home, key):
    change(window, path, THEIRS, lambda dialog: press(dialog, key))
    assert [(it.file(), it.is_modified(), it.canvas.map.terrain) for it in window.tabs.pages()] == [
        (None, True, (".^..", "....")),
        (path, False, ("....", "~~~~")),
    ]
    wait_until(lambda: kept(home) == [PAINTED])


def test_keeping_mine_asks_once_and_leaves_the_file_until_i_save(window, edited, path):
    change(window, path, THEIRS, button("Keep mine"))
    with answering():
        let_it_look()
        assert path.read_text() == THEIRS
        press(window, "Ctrl+S")
    assert path.read_text() == PAINTED


def test_a_save_never_replaces_a_change_that_was_not_yet_noticed(window, edited, path):
    window.recovery.watcher._timer.stop()
    path.write_text(THEIRS)
    with answering(button("Save"), button("Open both")):
        press(window, "Ctrl+W")
    assert (path.read_text(), window.tabs.count()) == (THEIRS, 2)


def test_a_mistake_typed_into_the_file_costs_neither_version(window, path):
    page = window.opener.open(path)
    change(window, path, TEXT + "citties: []\n", button("Reload"), button("OK"))
    with answering(button("Reload"), button("OK")):
        press(window, "Ctrl+S")
    assert (window.tabs.pages(), path.read_text()) == ([page], TEXT + "citties: []\n")
    change(window, path, THEIRS, button("Reload"))
    assert window.page.document.map.terrain[1] == "~~~~"


def test_a_removed_file_becomes_unsaved_work(window, path, home):
    page = window.opener.open(path)
    change(window, path, None, button("Not now"))
    assert page.is_modified()
    wait_until(lambda: kept(home) == [TEXT])
    press(window, "Ctrl+S")
    change(window, path, None, button("Save it again"))
    assert (path.read_text(), page.is_modified()) == (TEXT, False)


def save_fails(window, path, why):
    said = []
    with answering(button("OK", said)):
        press(window, "Ctrl+S")
    assert f"{path} could not be saved: {os.strerror(why)}" in said[0]
    assert (path.read_text(), window.page.is_modified()) == (TEXT, True)
    assert list(path.parent.glob(".dampfross-*")) == []


def test_a_full_disk_leaves_the_old_file_whole(window, edited, path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    save_fails(window, path, errno.ENOSPC)


@contextmanager
def without_privileges():
    """No folder is read-only to root."""
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.skipif(not hasattr(os, "seteuid"), reason="needs POSIX permissions")
def test_a_read_only_folder_leaves_the_old_file_whole(window, monkeypatch):
    window.recovery.autosaver.close()  # Its thread must not write in the meantime.
    monkeypatch.setattr(disk, "_write_atomically", without_privileges()(disk._write_atomically))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "insel.yaml")
        path.write_text(TEXT)
        path.parent.chmod(0o555)
        click(window.opener.open(path), "A2")
        save_fails(window, path, errno.EACCES)
