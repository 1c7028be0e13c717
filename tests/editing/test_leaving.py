"""Closing that goes wrong, and the endings of saved files."""

import gc
from pathlib import Path

import pytest

from dampfross.editor.base import tabs
from dampfross.editor.base.dialogs.files import ask_export_path, ask_save_path, ask_tiled_save_path
from dampfross.engine.map import Map
from tests.editing.support import answering, button, click, file_named, press


def fail(*_):
    raise TypeError("unexpected")


@pytest.mark.parametrize("key", ["Ctrl+Q", "Ctrl+W"])
@pytest.mark.parametrize("failing", ["save", "settle", "question"])
def test_a_fault_while_closing_closes_nothing(window, qtbot, monkeypatch, key, failing):
    pages = [window.add_map(Map.blank(name, 4, 4)) for name in ("Clean", "Changed")]
    press(window, "2")
    click(pages[1], "B2")
    with monkeypatch.context() as patch, qtbot.captureExceptions() as reported:
        patch.setattr(
            *((tabs, "may_close") if failing == "question" else (pages[1], failing)), fail
        )
        with answering(*[button("Save")] * (failing == "save")):
            press(window, key)
    assert [kind for kind, *_ in reported] == [TypeError]
    assert (window.isVisible(), window.tabs.pages()) == (True, pages)
    assert pages[1].is_modified()


ASKERS = {
    "yaml": lambda window: ask_save_path(window, window.settings, "Save", "St. Gallen"),
    "pdf": lambda window: ask_export_path(window, window.settings, "St. Gallen", "PDF", "pdf"),
    "tmx": lambda window: ask_tiled_save_path(window, window.settings, "St. Gallen"),
}


@pytest.mark.parametrize("ending", ASKERS)
@pytest.mark.parametrize("name", ["St. Gallen", "Gallen 1.2", "St. Gallen.{}", "Gallen"])
def test_a_name_gets_its_ending_once(window, tmp_path, ending, name):
    with answering(file_named(tmp_path / name.format(ending))):
        path = ASKERS[ending](window)
    assert path == tmp_path / f"{name.removesuffix('.{}')}.{ending}"


@pytest.mark.parametrize(("answer", "is_chosen"), [("Cancel", False), ("Replace", True)])
def test_a_file_with_the_added_ending_is_not_replaced_unasked(window, tmp_path, answer, is_chosen):
    (old := Path(tmp_path, "St. Gallen.yaml")).touch()
    with answering(file_named(tmp_path / "St. Gallen"), button(answer)):
        assert ASKERS["yaml"](window) == (old if is_chosen else None)


@pytest.mark.parametrize("name", ["shortcuts", "find"])
def test_the_menus_outlive_whatever_lists_their_commands(window, name):
    """This failed with PySide 6.9.3 to 6.11.1."""
    window.commands[name].trigger()
    gc.collect()
    titles = [it.iconText() for it in window.menuBar().actions()]
    assert titles == ["File", "Edit", "View", "Tools", "Map", "Help"]
