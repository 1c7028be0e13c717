from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator, QSvgRenderer

from dampfross.editor.drawing.board import (
    BoardPainter,
    Layer,
    Style,
    render_image,
    terrain_colour,
    terrain_icon,
)
from dampfross.engine.map import (
    PLAIN,
    City,
    Country,
    Crossing,
    Ferry,
    Hex,
    Label,
    Layout,
    Map,
    River,
    Side,
    Terrain,
    find_territory,
)
from tests.drawing.support import INKS, H, Picture, alike, differing, fence, sample_map

NO_NAMES = Style(grid=False, hidden=frozenset({Layer.NAMES, Layer.LABELS}))


@pytest.mark.parametrize("scale", [30, 140], ids=["sprites", "curves"])
@pytest.mark.parametrize("layout", Layout)
def test_everything_is_where_the_map_says(layout, scale):
    map = sample_map(layout)
    picture = Picture(map, scale, NO_NAMES)
    grounds = {"A1": INKS.sea, "E5": INKS.plain, "C8": "#9bb88a", "E10": INKS.lake, "I5": INKS.card}
    for name, ink in grounds.items():
        assert alike(picture.in_hex(name), ink), name
    assert alike(picture.in_hex("B10", 0, 0.4), INKS.mountain)
    assert alike(picture.in_hex("B10", -0.08, -0.05), INKS.rock_light, 70)
    assert not alike(picture.in_hex("B10", -0.08, -0.05), INKS.mountain)
    assert alike(picture.in_hex("F14"), INKS.foreign[0])
    assert alike(picture.on_side(map.rivers[0].sides[3]), INKS.river, 30)
    assert alike(picture.on_side(map.barriers[0], 0.25), INKS.barrier)
    assert alike(picture.in_hex("B5", -0.26, 0.16), INKS.start)
    assert alike(picture.in_hex("G3", 0, 0.3), INKS.city)
    assert picture.on_side(Side.parse("E4-E5")).lightness() < 190, "the coast line"


def test_a_border_and_a_river_on_the_same_sides_both_show():
    sides = fence(Layout.ODD_R, 12)
    picture = Picture(replace(sample_map(), rivers=(River("", sides),)), 100, NO_NAMES)
    assert alike(picture.on_side(sides[8]), INKS.river)
    assert alike(picture.on_side(sides[8], 0.29), INKS.border, 40)


@pytest.mark.parametrize(
    "at", ["B1", "E17", "ZZ900"], ids=["in the sea", "off the edge", "far off"]
)
def test_a_misplaced_city_is_still_shown_and_named(at):
    picture = Picture(replace(sample_map(), cities=(City("Lost", H(at), (11,), True),)), 40)
    (name,) = (it for it in picture.board.names.captions(40) if it.text.startswith("Lost"))
    assert picture.board.bounds.contains(name.x, name.y)
    assert alike(picture.in_hex("R24" if at == "ZZ900" else at, 0, 0.32), INKS.start)
    assert name.text == ("Lost (ZZ900)" if at == "ZZ900" else "Lost")


@pytest.mark.parametrize("layer", Layer)
def test_each_layer_can_be_hidden(layer):
    hidden = Style(grid=False, hidden=frozenset({layer}))
    bridge = Crossing("Steg", tuple(map(H, ("E9", "E10", "E11"))))
    it = replace(sample_map(), crossings=(bridge,))
    assert differing(Picture(it, 30).image, Picture(it, 30, hidden).image) > 30


def test_without_terrain_the_board_is_transparent():
    picture = Picture(sample_map(), 30, Style(hidden=frozenset({Layer.TERRAIN})))
    assert picture.in_hex("E5").alpha() == 0


@pytest.mark.parametrize("scale", [16, 50])
@pytest.mark.parametrize("style", [Style(grid=True), Style(grid=False, hex_names=True)])
def test_grid_and_hex_names_can_be_turned_on(style, scale):
    plain, marked = Picture(sample_map(), scale), Picture(sample_map(), scale, style)
    assert differing(plain.image, marked.image, within=6) > 100


def test_svg_has_curves_and_text_and_looks_like_the_screen(tmp_path):
    screen = Picture(sample_map(), 50)
    board, size, path = screen.board, screen.image.size(), tmp_path / "board.svg"
    svg = QSvgGenerator()
    svg.setFileName(str(path))
    svg.setViewBox(QRectF(0, 0, size.width(), size.height()))
    with QPainter(svg) as painter:
        painter.scale(50, 50)
        painter.translate(-board.bounds.topLeft())
        board.paint(painter, board.bounds, 50)
    assert "<image" not in path.read_text()
    assert f">{sample_map().cities[0].name}</text>" in path.read_text()
    image = QImage(size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        QSvgRenderer(str(path)).render(painter)
    assert differing(screen.image, image, within=90) < 0.003 * size.width() * size.height()


def test_pdf_has_only_curves(tmp_path):
    map, path = sample_map(), tmp_path / "board.pdf"
    board, pdf = BoardPainter(map, find_territory(map)), QPdfWriter(str(path))
    with QPainter(pdf) as painter:
        painter.scale(400, 400)
        board.paint(painter, board.bounds, 50)
    assert path.stat().st_size > 20_000
    assert b"/Subtype /Image" not in path.read_bytes()


def test_a_thumbnail_shows_the_whole_board_with_its_countries():
    image = render_image(sample_map(), 173)
    # 15.5 by 8.08 hexes, and a margin of 0.9 all round.
    assert image.size() == QSize(173, 99)
    assert alike(image.pixelColor(14, 15), INKS.sea)
    assert alike(image.pixelColor(148, 75), INKS.foreign[0])


def test_icons_and_colours_of_terrains():
    assert alike(terrain_icon(PLAIN, 32).toImage().pixelColor(16, 16), INKS.plain)
    assert terrain_colour(Terrain("swamp", "s", "#9b8")).name() == "#99bb88"
    unstated = [terrain_colour(Terrain("sea", symbol)).name() for symbol in "sf"]
    assert len({*unstated, INKS.sea}) == 3


hexes = st.builds(Hex, st.integers(0, 7), st.integers(0, 7)) | st.just(Hex(400_000, 999_998))
sides = st.lists(st.builds(Side.between, hexes, hexes), max_size=8).map(tuple)
texts = st.text(max_size=8) | st.just("long " * 200)


def some(kind, *parts):
    return st.lists(st.builds(kind, *parts), max_size=3).map(tuple)


@settings(max_examples=60)
@given(
    st.builds(
        Map,
        st.just(""),
        st.lists(st.text(".^o~_?🌲", max_size=6), max_size=6).map(tuple),
        st.sampled_from(Layout),
        cities=some(City, texts, hexes, st.lists(st.integers(), max_size=9).map(tuple)),
        rivers=some(River, texts, sides),
        borders=sides,
        barriers=sides,
        countries=some(Country, texts, st.lists(hexes, max_size=2).map(tuple)),
        ferries=some(Ferry, texts, st.lists(hexes, max_size=4).map(tuple)),
        labels=some(Label, texts, hexes),
    ),
    st.sampled_from([3, 9, 30]),
)
def test_any_map_can_be_painted(map, scale):
    picture = Picture(map, scale, Style(hex_names=True))
    assert picture.at(0, 0).alpha() == (255 if len(map.grid) else 0)


@pytest.mark.parametrize("scale", [11, 13])
def test_key_numbers_show_on_a_board_fitted_into_a_small_window(scale):
    def board(number):
        city = City("", Hex(2, 2), (number,))
        return Picture(replace(Map.blank("Sheet", 5, 5), cities=(city,)), scale).image

    assert differing(board(11), board(66)) > 20
