"""Whole boards from their pictures. tests/benchmarks measures on many more."""

import json
import socket
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw

from dampfross.editor.cli.main import main
from dampfross.engine.checks import errors
from dampfross.engine.files import load_map, validate
from dampfross.engine.map import Hex, Layout, River
from dampfross.engine.messages import DampfrossError
from dampfross.engine.tracing import ocr, reader
from dampfross.engine.tracing.features import _illumination
from dampfross.engine.tracing.locating import locate
from dampfross.engine.tracing.photo import load_photo
from dampfross.engine.tracing.review import questions
from tests.tracing import prints
from tests.tracing.boards import SMALL, needs_text, printed, with_lines


def cities_of(map):
    return [(it.name, it.numbers) for it in map.cities]


@needs_text
def test_the_command_reads_a_board_without_the_network(small, tmp_path, capsys, monkeypatch):
    monkeypatch.delattr(socket, "getaddrinfo")
    ocr._engine.cache_clear()
    out = tmp_path / "m.yaml"
    assert main(["trace", str(small.file), "-o", str(out), "--json"]) == 0
    map, data = load_map(out), json.loads(capsys.readouterr().out)
    assert (map.name, cities_of(map)) == ("Small board", cities_of(SMALL))
    found = small.shares(map)
    assert (found["grid"], found["hexes"] >= 0.97, found["sides"] >= 0.9) == (1, True, True)
    assert (len(map.rivers), len(map.countries)) == (1, 1)
    assert errors(validate(out.read_text("utf-8"), out)) == []
    assert [it["at"] for it in data["doubts"] if it["about"] == ["country"]] == [
        [str(map.countries[0].at[0])]
    ]


def test_without_the_extra_all_but_the_text_is_read(small, tmp_path, capsys, without_text):
    out = tmp_path / "m.yaml"
    assert main(["trace", str(small.file), "-o", str(out)]) == 0
    map, said = load_map(out), capsys.readouterr()
    assert "the extra “text” is not installed" in said.err
    assert said.out.count("This may be a city.") == len(SMALL.cities)
    found = small.shares(map)
    assert (found["cities"], found["hexes"] >= 0.97, found["sides"] >= 0.9) == (1, True, True)
    assert {it.at for it in map.cities} <= {it.at[0] for it in questions(map)}


@pytest.mark.parametrize(
    ("style", "layout"),
    [
        (prints.sketched, Layout.EVEN_R),
        (prints.coloured, Layout.ODD_Q),
        (prints.classic, Layout.EVEN_Q),
    ],
)
def test_other_styles_and_layouts(qapp, tmp_path, without_text, style, layout):
    board = printed(with_lines(replace(SMALL, layout=layout)), style, 8, tmp_path)
    map = reader.trace_picture(str(board.file))
    found = board.shares(map)
    assert (map.layout.pointy, found["grid"], found["cities"]) == (layout.pointy, 1, 1)
    assert (found["hexes"] >= 0.97, found["sides"] >= 0.9) == (True, True)


@needs_text
def test_a_board_that_lies_on_its_side_is_stood_up(small, tmp_path, monkeypatch):
    # The key numbers alone decide, and names take long to read.
    monkeypatch.setattr(reader, "read_lettering", lambda view, signs: [])
    Image.open(small.file).rotate(90, expand=True).save(file := tmp_path / "side.png")
    map = reader.trace_picture(str(file))
    assert [it.numbers for it in map.cities] == [it.numbers for it in SMALL.cities]
    assert map.layout.pointy
    assert map.cities[0].at.row < map.cities[-1].at.row


def squares():
    image = Image.new("RGB", (900, 700), "white")
    for n in range(0, 900, 30):
        ImageDraw.Draw(image).line([(n, 0), (n, 700)], "black", 2)
        ImageDraw.Draw(image).line([(0, n), (900, n)], "black", 2)
    return image


def bricks():
    image = Image.new("RGB", (900, 700), "#a84432")
    for row, top in enumerate(range(0, 700, 44)):
        for left in range(row % 2 * -25, 900, 50):
            ImageDraw.Draw(image).rectangle((left, top, left + 50, top + 44), None, "#333", 2)
    return image


def noise():
    return Image.fromarray(np.random.default_rng(0).integers(0, 255, (600, 800, 3), np.uint8))


@pytest.mark.parametrize(
    "make",
    [
        squares,
        bricks,
        noise,
        lambda: Image.new("RGB", (800, 600), "white"),
        lambda: Image.new("L", (1, 1)),
        lambda: Image.new("L", (3000, 2)),
    ],
)
def test_a_picture_without_hexes_is_refused(tmp_path, capsys, make):
    make().save(file := tmp_path / "other.png")
    assert main(["trace", str(file), "-o", str(tmp_path / "m.yaml")]) == 1
    assert "No grid of hexes was found" in capsys.readouterr().err
    assert not (tmp_path / "m.yaml").exists()


def test_a_heic_is_answered_with_the_way_to_a_jpeg(tmp_path):
    (file := tmp_path / "IMG_1.HEIC").write_bytes(b"\0\0\0\x18ftypheic" + bytes(40))
    with pytest.raises(DampfrossError, match="export it as JPEG"):
        load_photo(str(file))


@pytest.mark.parametrize(
    ("mode", "ending"), [("I;16", "tif"), ("CMYK", "tif"), ("P", "png"), ("LA", "png")]
)
def test_the_forms_that_scanners_write(small, tmp_path, mode, ending):
    image = Image.open(small.file)
    if mode == "I;16":
        image = Image.fromarray(np.asarray(image.convert("L")).astype(np.uint16) * 257)
    image.convert(mode).save(file := tmp_path / f"scan.{ending}")
    read, real = (load_photo(str(it)).image.convert("L").reduce(4) for it in (file, small.file))
    assert abs(np.asarray(read, int) - real).mean() < 3


@pytest.mark.parametrize("ending", ["png", "tif"])
def test_an_a3_scan_at_600_dpi_opens(tmp_path, ending):
    Image.new("1", (7016, 9921), 1).save(file := tmp_path / f"scan.{ending}")
    photo = load_photo(str(file))
    assert (photo.size, photo.image.getpixel((9, 9))) == ((7016, 9921), (255, 255, 255))


def test_the_atlas_mends_a_real_towns_spelling():
    map = load_map("germany")
    points = {it.name: map.layout.centre(it.at) for it in map.cities}
    location = locate({at: name for name, at in points.items()})
    read = {
        "Nurnberg": "Nürnberg",
        "Nirnberg": "Nürnberg",
        "Emoen": "Emden",
        "Hannover": "Hannover",
    }
    assert {it: location.spelling(it, points[real], 0.99) for it, real in read.items()} == read
    assert location.spelling("Marrowby", points["Kassel"], 0.9) is None
    assert (
        locate({map.layout.centre(Hex(n, n % 3)): it.name for n, it in enumerate(SMALL.cities)})
        is None
    )


@pytest.mark.parametrize("style", [prints.classic, prints.coloured], ids=["dashed", "solid"])
def test_a_river_is_found_beneath_a_border(qapp, tmp_path, without_text, style):
    shared = SMALL.borders[: len(SMALL.borders) // 2]
    both = replace(SMALL, rivers=(*SMALL.rivers, River("", shared)))
    board = printed(both, style, 8, tmp_path)
    assert main(["trace", str(board.file), "-o", str(tmp_path / "m.yaml")]) == 0
    map = load_map(tmp_path / "m.yaml")
    assert len(map.river_sides & map.border_sides) == pytest.approx(len(shared), rel=0.2)


def test_sea_shore_and_hills_in_a_row_are_not_taken_for_a_slope_of_the_light():
    grid = SMALL.grid
    around = [
        [grid.id_of(it if it in grid else at) for it in grid.layout.neighbours(at)] for at in grid
    ]
    blueness = np.array([8.0 * min(max(7 - at.column, -1), 1) for at in grid])
    assert abs(_illumination(blueness, np.array(around), 5)).max() < 0.1
