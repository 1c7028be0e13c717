"""Letters that no font has."""

import subprocess
import sys
from dataclasses import replace

from dampfross.editor.features.printing.subject import Subject
from dampfross.editor.features.printing.wording import warnings_about
from dampfross.engine.files import save_map
from dampfross.engine.game import Board, Game
from dampfross.engine.map import Hex, Label
from dampfross.engine.rules import Rules
from tests.editing.support import answering, press
from tests.printing.support import sundland

BOX = "\u0984"
"""A gap among the Bengali letters, which stays one whatever fonts are installed."""


def with_boxes():
    map = sundland()
    first, second, *others = map.cities
    cities = replace(first, name=f"ক{BOX}"), replace(second, name="Huế & <Köln>"), *others
    labels = (Label(f"Bay {BOX}", Hex(0, 0)),)
    return replace(
        map, cities=cities, labels=labels, special_runs=None, notes=f"One\tline\nTwo {BOX}"
    )


def test_the_command_warns_once_and_qt_says_nothing(tmp_path):
    save_map(with_boxes(), tmp_path / "a.yaml")
    words = [sys.executable, "-Xutf8", "-m", "dampfross.editor", "export", tmp_path / "a.yaml"]
    done = subprocess.run([*words, "-o", tmp_path / "a.pdf"], capture_output=True, encoding="utf-8")
    [warning] = done.stderr.splitlines()
    assert done.returncode == 0
    assert warning.startswith("Warning: No font on this computer")
    assert [it.partition("”")[0] for it in warning.split("“")[1:]] == [
        f"ক{BOX}",
        f"Bay {BOX}",
        f"Two {BOX}",
    ]


def test_the_dialog_names_the_texts(window, qtlog):
    window.add_map(with_boxes())
    said = []
    with answering(lambda dialog: (said.append(dialog.remark.text()), press(dialog, "Esc"))):
        press(window, "Ctrl+E")
    assert f"“ক{BOX}” ({sundland().cities[0].at}), “Bay {BOX}” (A1)" in said[0]
    assert not [it.message for it in qtlog.records if "OpenType" in it.message]


def test_players_names_are_checked_too():
    subject = Subject.of_game(Game(Board(sundland(), Rules()), ["Jörg", "Łucja"]))
    assert {"Jörg", "Łucja"} < subject.texts().keys()
    assert warnings_about(subject) == []
