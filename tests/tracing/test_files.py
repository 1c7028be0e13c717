import os
from dataclasses import replace

import pytest

from dampfross.engine.files import game_text, load_board, load_map, save_map, validate_file
from dampfross.engine.files.pictures import picture_file
from dampfross.engine.game import Game
from dampfross.engine.map import Pin, Underlay
from dampfross.engine.messages import DampfrossError

PINS = Pin(0, 0, 0, 0), Pin(9, 0, 900, 0), Pin(9, 9, 900, 900), Pin(0, 9, 0, 900)


def saved_with(image, file, pins=PINS):
    file.parent.mkdir(exist_ok=True)
    save_map(replace(load_map("sundland"), underlay=Underlay(image, pins)), file)
    return file


def picture_problems(file):
    return [it for it in validate_file(file) if it.pointer[:1] == ("underlay",)]


def test_the_path_follows_the_map_into_another_folder(tmp_path):
    (tmp_path / "board.jpg").touch()
    first = saved_with(str(tmp_path / "board.jpg"), tmp_path / "map.yaml")
    assert "image: board.jpg" in first.read_text()
    (tmp_path / "deep").mkdir()
    save_map(load_map(first), second := tmp_path / "deep/map.yaml")
    assert 'image: "../board.jpg"' in second.read_text()
    assert picture_problems(first) == picture_problems(second) == []


def test_a_path_stays_as_it_was_typed(tmp_path):
    file = saved_with("board.jpg", tmp_path / "map.yaml")
    file.write_text(text := file.read_text().replace("board.jpg", r".\scans\board.jpg"))
    assert load_map(file).underlay.image == (tmp_path / "scans/board.jpg").as_posix()
    save_map(load_map(file), file)
    assert file.read_text() == text


def test_a_missing_picture_is_a_warning_with_its_line(tmp_path):
    file = saved_with("gone.jpg", tmp_path / "map.yaml")
    [problem] = picture_problems(file)
    assert (problem.severity, problem.code) == ("warning", "missing-picture")
    assert "gone.jpg" in str(problem.message)
    assert "gone.jpg" in file.read_text().splitlines()[problem.line - 1]
    assert load_board(file).map.name == "Sundland"


def test_an_umlaut_is_found_however_the_disk_spells_it(tmp_path):
    (picture := tmp_path / "Ko\u0308ln.jpg").touch()
    assert picture_problems(saved_with(str(picture), tmp_path / "map.yaml")) == []


@pytest.mark.parametrize(
    "image",
    ["//pc/a/b.jpg", r"\\pc\a\b.jpg", r"/\pc\a\b.jpg", r"\??\UNC\pc\a.jpg", "smb://pc/a.jpg"],
)
def test_another_computer_is_never_asked(tmp_path, monkeypatch, image):
    file = saved_with(image, tmp_path / "map.yaml")
    assert load_map(file).underlay.image == image
    with monkeypatch.context() as patch:
        patch.setattr(os.path, "isfile", lambda path: pytest.fail(f"looked for {path}"))
        with pytest.raises(DampfrossError, match="another computer"):
            picture_file(image)
    assert [it.code for it in picture_problems(file)] == ["missing-picture"]


@pytest.mark.parametrize("last", [Pin(0, 9, 450, 0), Pin(0, 9, 1800, 450), PINS[0]])
def test_pins_that_cannot_hold_are_a_warning(tmp_path, last):
    (tmp_path / "board.jpg").touch()
    [problem] = picture_problems(saved_with("board.jpg", tmp_path / "map.yaml", (*PINS[:3], last)))
    assert (problem.severity, problem.code) == ("warning", "bad-pins")


def test_a_game_leaves_the_picture_behind(tmp_path):
    board = load_board(saved_with("board.jpg", tmp_path / "map.yaml"))
    assert "board.jpg" not in game_text(Game(board, ["Red", "Blue"]))
