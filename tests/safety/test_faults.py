import sys

import pytest
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from dampfross.editor.shell.recovery.faults import FaultDialog
from tests.editing.support import click, click_button, press
from tests.safety.support import PAINTED, kept

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture(autouse=True)
def _reporting(_hurry, window, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", window.recovery.faults.report)


def run_until(condition):
    """In a loop like the program's. `wait_until` would get the exceptions thrown at itself."""
    loop = QEventLoop()
    timers = QTimer(interval=5), QTimer(interval=20_000, timeout=loop.quit)
    timers[0].timeout.connect(lambda: condition() and loop.quit())
    for timer in timers:
        timer.start()
    loop.exec()
    for timer in timers:
        timer.stop()
    assert condition()


def soon(window, do):
    QTimer(window, singleShot=True, timeout=do).start(0)


def dialogs(window):
    return [it for it in window.findChildren(FaultDialog) if it.isVisible()]


def test_a_fault_in_every_repaint_gets_one_dialog_and_costs_nothing(window, edited, path, home):
    frames = []

    def broken(painter):
        frames.append(None)
        raise KeyError(f"<b>frame {len(frames)}</b>")

    edited.canvas.add_overlay(broken)
    repaints = QTimer(interval=5, timeout=edited.canvas.update)
    repaints.start()
    run_until(lambda: len(frames) > 5 and dialogs(window))
    [dialog] = dialogs(window)
    assert kept(home) == [PAINTED]
    repaints.stop()
    edited.canvas.remove_overlay(broken)
    click_button(dialog, "Copy the details")
    details = QApplication.clipboard().text()
    assert details.count("Traceback") == 1
    assert "<b>frame 1</b>" in details
    click_button(dialog, "Carry on")
    frames.clear()
    edited.canvas.add_overlay(broken)
    repaints.start()
    run_until(lambda: len(frames) > 5)
    assert (dialogs(window), window.status.currentMessage()) == (
        [],
        "The same fault happened again.",
    )
    repaints.stop()
    edited.canvas.remove_overlay(broken)
    press(window, "Ctrl+S")
    assert path.read_text() == PAINTED


def test_other_faults_join_the_open_dialog_or_get_their_own(window, edited):
    soon(window, lambda: 1 / 0)
    soon(window, lambda: [][0])
    run_until(lambda: any("IndexError" in it.details.toPlainText() for it in dialogs(window)))
    [dialog] = dialogs(window)
    assert "ZeroDivisionError" in dialog.details.toPlainText()
    press(dialog, "Return")
    soon(window, lambda: {}[0])
    run_until(lambda: dialogs(window))
    press(dialogs(window)[0], "Esc")
    click(edited, "B1")
    assert edited.document.map.terrain == (".^..", "^...")


def test_the_dialog_promises_no_recovery_file_that_is_not_there(window, home, path):
    (home / "recovery").touch()
    click(window.opener.open(path), "A2")
    soon(window, lambda: 1 / 0)
    run_until(lambda: dialogs(window))
    assert "Save it now" in dialogs(window)[0].words.text()
    dialogs(window)[0].close()
