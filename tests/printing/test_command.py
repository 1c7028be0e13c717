import os
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from dampfross.editor.features.printing import output
from dampfross.editor.features.printing.options import Ink, Tables
from dampfross.editor.features.printing.subject import Subject
from dampfross.engine.files import save_map
from dampfross.engine.map import City, Hex, Map
from tests.printing.support import exported, pages_of, says, six_lines, sundland

SVG = "{http://www.w3.org/2000/svg}"
GAME = """format: dampfross-game/1
map: sundland
players: [Red, Blue]
moves: [roll 4, Red build I4-J3-K3-K2-K1, Red done, roll 1, Blue build A1-A2]
"""


def test_it_needs_no_screen(tmp_path):
    blind = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and not k.startswith("QT_")}
    code = "from dampfross.editor.cli.main import main; raise SystemExit(main())"
    words = [sys.executable, "-c", code, "export", "sundland", "-o", tmp_path / "a.PDF"]
    done = subprocess.run(words, env=blind, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    assert says(pages_of(tmp_path / "a.PDF"), "Sheet A2")


def test_a_game_is_shown_at_any_move_before_a_bad_one(dampfross, tmp_path):
    (tmp_path / "game.yaml").write_text(GAME)
    for move, cash in (1, 20), (2, 26):
        assert dampfross("export", "game.yaml", "-o", "a.pdf", "--move", move).status == 0
        assert says(pages_of(tmp_path / "a.pdf"), f"Accounts Red {cash}")
    refused = dampfross("export", "game.yaml", "-o", "b.pdf")
    assert (refused.status, refused.err[:12]) == (1, "game.yaml:4:")
    assert "0 to 5" in dampfross("export", "game.yaml", "-o", "b.pdf", "--move", 6).err
    assert not (tmp_path / "b.pdf").exists()


def test_the_hint_for_saving_paper_holds(dampfross):
    # Sundland is 20.3 by 13.2 hexes with its margins, and A4 on its side holds 285 by 190 mm.
    assert "With hexes of 14 mm, 1 sheet" in dampfross("export", "sundland", "-o", "a.pdf").out
    said = dampfross("export", "sundland", "-o", "a.pdf", "--hex-mm", 14, "--json")
    assert said.data["sheets"] == ["A1"]


def test_a_png_has_the_resolution_that_was_asked(dampfross, tmp_path):
    said = dampfross("export", "sundland", "-o", "a.png", "--dpi", 50, "--tables=none", "--json")
    image = QImage(str(tmp_path / "a.png"))
    # 18.5 hexes, a margin of 0.9 hexes at either side, and an edge of 3 mm.
    assert image.width() == round((20.3 * 15 + 6) / 25.4 * 50)
    assert image.dotsPerMeterX() == round(50 / 0.0254)
    assert said.data["pixels"] == [image.width(), image.height()]


def test_an_svg_is_true_to_size_and_keeps_names_as_text(qapp, tmp_path):
    names = ["<b>&", "]]>%s{0}", 'font-weight="701"', "bell\a"]
    cities = tuple(City(it, Hex(2 * n, 1), (11 + n,)) for n, it in enumerate(names))
    map = replace(Map.blank("</title>&", 8, 12), cities=cities)
    printout = exported(map, tmp_path / "a.svg")
    root = ElementTree.parse(tmp_path / "a.svg").getroot()
    texts = [it.text for it in root.iter(f"{SVG}text")]
    assert all(texts.count(it) == 2 for it in names[:3]), "on the board and in the index"
    assert root.find(f"{SVG}title").text == "</title>&"
    assert not list(root.iter(f"{SVG}image"))
    assert root.find(f"{SVG}defs/{SVG}style").text.count("@font-face") == 3
    width = printout.pages[0].size.width
    assert float(root.get("width").removesuffix("mm")) == pytest.approx(width, abs=0.02)
    assert float(root.get("viewBox").split()[2]) == pytest.approx(width, abs=0.02)


def test_an_svg_shows_the_same_lines_as_a_png(tmp_path):
    """Dashes too, which are all that tells players apart without colour."""
    for name in "a.svg", "a.png":
        options = {"ink": Ink.BLACK_AND_WHITE, "tables": Tables.NONE}
        exported(Subject.of_game(six_lines()), tmp_path / name, **options)
    png = QImage(str(tmp_path / "a.png")).convertToFormat(QImage.Format.Format_RGB32)
    drawn = QImage(png.size(), png.format())
    with QPainter(drawn) as painter:
        QSvgRenderer(str(tmp_path / "a.svg")).render(painter)
    one, other = (np.array(it.constBits(), dtype=int) for it in (png, drawn))
    assert (abs(one - other) > 200).mean() < 0.001


@pytest.mark.parametrize(
    ("words", "status", "told"),
    [
        ("sundland -o a.jpg", 1, "Use .pdf, .svg, .png or .html"),
        ("sundland -o missing/a.pdf", 1, "missing/a.pdf could not be saved"),
        ("sundland -o folder.pdf", 1, "not an ordinary file"),
        ("sundland -o a.png --dpi 2400", 1, "too large. Choose at most"),
        ("quick -o a.pdf", 1, "holds rules"),
        ("nowhere.yaml -o a.pdf", 1, "nowhere.yaml"),
        ("sundland -o a.pdf --hex-mm nan", 2, "from 3 to 100"),
        ("sundland -o a.pdf --hex-mm 0", 2, "from 3 to 100"),
        ("sundland -o a.pdf --paper a9", 2, "letter"),
        ("sundland -o a.pdf --move 3", 2, "this is a map"),
        ("sundland -o a.pdf --dpi 300", 2, "for a PNG"),
        ("first-game -o a.pdf --rules quick", 2, "has its own"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(dampfross, tmp_path, words, status, told):
    (tmp_path / "folder.pdf").mkdir()
    said = dampfross("export", *words.split())
    assert (said.status, told in said.err) == (status, True), said.err
    assert [it.name for it in tmp_path.rglob("*")] == ["folder.pdf"]


def test_an_export_that_is_stopped_leaves_the_old_file(tmp_path):
    def stop(done):
        raise KeyboardInterrupt

    printout = exported(Map.blank("Old", 2, 2), path := tmp_path / "a.pdf")
    before = path.read_bytes()
    with pytest.raises(KeyboardInterrupt):
        output.export(printout, path, stop)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)


def test_a_map_with_errors_is_printed_with_a_warning(dampfross, tmp_path):
    map = sundland()
    save_map(replace(map, cities=(*map.cities, City("Atlantis", Hex(0, 0)))), tmp_path / "m.yaml")
    said = dampfross("export", "m.yaml", "-o", "a.pdf", "--hex-mm", "8,5", "--json")
    assert (said.status, said.data["hex_mm"], said.data["sheets"]) == (0, 8.5, ["A1"])
    assert "Atlantis stands in the water" in said.err


def test_the_guide_names_the_maps_own_rules_where_they_apply(dampfross, tmp_path):
    map = replace(sundland(), rules={"fees": {"junction": 3}}, rules_name="Fridays")
    save_map(map, tmp_path / "own.yaml")
    dampfross("export", "own.yaml", "-o", "own.pdf")
    dampfross("export", "own.yaml", "-o", "quick.pdf", "--rules", "quick")
    assert says(pages_of(tmp_path / "own.pdf"), "The map's own rules, “Fridays”.")
    assert not says(pages_of(tmp_path / "quick.pdf"), "Fridays")
