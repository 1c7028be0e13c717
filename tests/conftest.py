import gc
import os
from functools import cache

os.environ["QT_QPA_PLATFORM"] = os.environ.get("DAMPFROSS_TEST_PLATFORM", "offscreen")
os.environ["DAMPFROSS_LANGUAGE"] = "en"
# Or else each of the many processes that the tests start might compile the program anew.
os.environ["PYTHONDONTWRITEBYTECODE"] = ""

import pytest
from hypothesis import settings

from dampfross.editor.cli.tuning import import_plainly, tune_python

tune_python()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers(config):
    """Only the whole suite is spread over the cores, since each worker takes seconds to start.

    Windows on a real screen would take the keyboard from each other.
    """
    is_part = config.args_source is pytest.Config.ArgsSource.ARGS or config.option.keyword
    return 0 if is_part or os.environ["QT_QPA_PLATFORM"] != "offscreen" else None


def pytest_collection_modifyitems(items):
    """One worker compiles the bots while the other reads pictures, so that all later tests find
    them compiled. With the longest files first, neither is left alone at the end.
    """
    first = (
        "tests/bots/test_master.py",
        "tests/tracing/test_reader.py",
        "tests/tracing/test_panel.py",
    )
    items.sort(key=lambda it: not it.nodeid.startswith(first))


def pytest_collection_finish():
    # All that is imported by now stays, so the garbage collector need not look it over again.
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _away_from_the_users_folders(tmp_path_factory):
    """For processes that tests start too. Qt's file dialogs keep settings of their own."""
    home = str(tmp_path_factory.mktemp("home"))
    os.environ.update(DAMPFROSS_HOME=home, XDG_CONFIG_HOME=home)


@pytest.fixture(scope="session")
def qapp(qapp):
    """Spin boxes and dates are English too, whatever the machine's language."""
    from PySide6.QtCore import QLocale

    import_plainly()
    QLocale.setDefault(QLocale("en"))
    return qapp


@pytest.fixture
def home(tmp_path_factory, monkeypatch):
    """This test's own folder for settings, recovery files and thumbnails."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("DAMPFROSS_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def workers():
    """One pair of worker processes for all windows, since starting them takes a second."""
    from dampfross.editor.base.worker import Workers

    workers = Workers()
    yield workers
    workers.close()


@pytest.fixture(scope="session")
def _examples_read_once():
    """Reading their titles for the welcome page is half the work of opening a window."""
    from dampfross.editor.shell import examples

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(examples, "read_text", cache(examples.read_text))
        patch.setattr(examples, "parse", cache(examples.parse))
        yield


@pytest.fixture
def example_cards(monkeypatch):
    """None on the welcome page, as every window would paint them anew. Some files override this."""
    from dampfross.editor.shell.welcome import page

    monkeypatch.setattr(page, "example_maps", list)
    monkeypatch.setattr(page, "example_scenarios", list)


@pytest.fixture
def window(qtbot, workers, tmp_path, home, example_cards, _examples_read_once):
    """The editor with no page open, on a small screen and with settings of its own."""
    from PySide6.QtCore import QCoreApplication, QEvent, QSettings, QTimer
    from PySide6.QtWidgets import QApplication

    from dampfross.editor.shell.window import MainWindow

    stored = QSettings(str(tmp_path / "settings.ini"), QSettings.Format.IniFormat)
    stored.setValue("files/folder", str(tmp_path))
    window = MainWindow(workers, stored)
    window.resize(1366, 700)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()

    def give_up():
        # A dialog that no test answers would wait for ever.
        if dialog := QApplication.activeModalWidget():
            dialog.done(0)
            raise AssertionError(f"nobody answered the dialog “{dialog.windowTitle()}”")

    watchdog = QTimer(window, interval=30_000, timeout=give_up)
    watchdog.start()
    yield window
    window.hide()
    for page in window.tabs.pages():
        window.tabs.remove(page)
    window.close()
    window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
