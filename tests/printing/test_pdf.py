"""What lies on the table, measured in the PDF itself."""

from dataclasses import replace

import numpy as np
import pypdfium2.raw as pdfium
import pytest
from scipy.spatial import KDTree

from dampfross.editor.features.printing.options import PAPERS, HexNames, Ink, Options, Tables
from dampfross.editor.features.printing.printout import Printout
from dampfross.editor.features.printing.subject import Subject
from dampfross.editor.features.printing.tiling import OVERLAP
from dampfross.engine.files import load_map, load_rules
from dampfross.engine.map import Layout, Map, Projection, SpecialRow, SpecialRuns, TableRoll
from dampfross.engine.messages import DampfrossError
from tests.printing.support import (
    MM,
    dots_on,
    exported,
    pages_of,
    picture_of,
    says,
    size_of,
    sundland,
    text_of,
)


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "board.pdf"


@pytest.mark.parametrize(
    ("layout", "hex_mm", "paper"),
    [
        (Layout.ODD_R, 15, "a4"),
        (Layout.EVEN_R, 22.5, "letter"),
        (Layout.ODD_Q, 15, "poster"),
        (Layout.EVEN_Q, 18, "a3"),
    ],
)
def test_a_hex_is_as_large_on_paper_as_was_asked(pdf, layout, hex_mm, paper):
    exported(Map.blank("", 7, 7, layout), pdf, hex_mm=hex_mm, paper=paper, tables=Tables.NONE)
    [page] = pages_of(pdf)
    dots = dots_on(page, hex_mm)
    distances, _ = KDTree(dots).query(dots, 2)
    dots = dots[abs(distances[:, 1] - hex_mm) < 0.4]
    assert len(dots) == 49
    along, across = np.ptp(dots, axis=0)[:: 1 if layout.pointy else -1]
    assert along == pytest.approx(6.5 * hex_mm, abs=0.3)
    assert across == pytest.approx(6 * hex_mm * 3**0.5 / 2, abs=0.3)


@pytest.mark.parametrize("paper", PAPERS)
def test_every_page_is_of_the_paper_that_was_chosen(pdf, paper):
    sizes = {"a4": (210, 297), "a3": (297, 420), "a2": (420, 594), "a1": (594, 841)}
    sizes |= {"a0": (841, 1189), "letter": (215.9, 279.4)}
    exported(Map.blank("Plain", 4, 20), pdf, paper=paper)
    for page in pages_of(pdf):
        assert sorted(size_of(page)) == pytest.approx(sizes[paper], abs=0.2)


def test_every_hex_is_on_a_sheet_and_neighbours_show_the_same_strip(pdf):
    layout = Layout.EVEN_Q
    map = Map.blank("Plain", 23, 23, layout)
    printout = exported(map, pdf, hex_names=HexNames.HEXES, tables=Tables.NONE)
    pages, tiling, seen = pages_of(pdf), printout.tiling, set()
    assert len(pages) == 4
    strips, card = {}, printout.spread.card_place
    for page, tile in zip(pages, tiling.tiles, strict=True):
        assert says([page], f"Sheet {tile.name}")
        (wide, high), printed = tiling.paper, tile.printed
        corner = np.array([wide - printed.size.width, high - 8 - printed.size.height]) / 2
        for x, y in dots_on(page, 15) - corner + printed[:2] - (card.left(), card.top()):
            at = layout.hex_at(x / 15 - 0.9, y / 15 - 0.9)
            if np.allclose(layout.centre(at), (x / 15 - 0.9, y / 15 - 0.9), atol=0.02):
                seen.add(at)
        strips[tile.name] = picture_of(page, 4), corner - printed[:2]
    # Where a seam runs through a dot, its line hides it.
    seam_x, seam_y = tiling.tiles[0].own[2:]
    for at in set(map.grid) - seen:
        x, y = (np.array(layout.centre(at)) + 0.9) * 15 + (card.left(), card.top())
        assert min(abs(x - seam_x), abs(y - seam_y)) < 1.2
    text = text_of(*pages)
    assert all(str(at) in text for at in map.grid)
    for name in "A1", "A2":
        picture, (dx, dy) = strips[name]
        inked = np.flatnonzero(picture[round(4 * (100 + dy))].min(axis=1) < 245) / 4 - dx
        reach = inked.max() - seam_x if name == "A1" else seam_x - inked.min()
        assert reach == pytest.approx(OVERLAP / 2, abs=0.4)


def test_the_ruler_is_as_long_as_it_says(pdf):
    exported(Map.blank("", 2, 2), pdf, tables=Tables.NONE)
    [page] = pages_of(pdf)
    assert says([page], "50 mm if printed at 100%")
    dark = picture_of(page, 10).mean(axis=2) < 140
    assert dark.sum(axis=1).max() / 10 == pytest.approx(50, abs=0.3)


def test_the_tables_take_no_more_sheets_than_the_board_alone(pdf):
    # 36.5 by 43.6 hexes and their margins are 575 by 681 mm: three sheets each way.
    printout = exported(load_map("germany-draft"), pdf, trim=False)
    assert [it.name for it in printout.tiling.tiles] == [a + b for a in "ABC" for b in "123"]
    assert says(pages_of(pdf), "Legend")


def test_a_sheet_without_hexes_is_not_printed():
    corner = Map("L", ("." * 10 + "_" * 13,) * 24 + ("." * 23,) * 14)
    printout = Printout(Subject.of_map(corner), Options())
    assert [it.name for it in printout.tiling.tiles] == ["A1", "B1", "B2"]


@pytest.mark.parametrize(
    "options", [{}, {"tables": Tables.BOARD, "paper": "a2"}, {"paper": "poster"}]
)
def test_all_that_players_need_is_there_as_real_text(pdf, options):
    map = replace(sundland(), author="A. N. Author", name="Office & <b>")
    exported(Subject.of_map(map, load_rules("rivals-3rd-edition")), pdf, **options)
    pages = pages_of(pdf)
    for words in (
        *("Office & <b>", "Legend", "Foreign land", "Ferry and its length", "OSTLAND"),
        *("Plain to mountain, or back 4", "Mountain to mountain 6", "Across a river +2"),
        *("Joining or crossing a rival's line 1", "House rules", "a player has 120"),
        *("Start cities Altdorf I4", "14 15 16 Möwenstadt F2", "1, 2, 3 Abroad: Ostland"),
        *("Used numbers 11 12 13", "Account sheet", "Map by A. N. Author.", map.notes),
    ):
        assert says(pages, words), words
    objects = [it for page in pages for it in page.get_objects()]
    assert not any(it.type == pdfium.FPDF_PAGEOBJ_IMAGE for it in objects)
    texts = [it for it in objects if it.type == pdfium.FPDF_PAGEOBJ_TEXT]
    fonts = [pdfium.FPDFTextObj_GetFont(it) for it in texts]
    assert all(pdfium.FPDFFont_GetIsEmbedded(it) == 1 for it in fonts)


def test_a_name_stands_in_the_pdf_where_it_stands_on_the_screen(pdf):
    printout = exported(sundland(), pdf, paper="poster", tables=Tables.NONE)
    [caption] = [it for it in printout.spread.board.names.captions(60) if it.text == "Großer Sund"]
    text = pages_of(pdf)[0].get_textpage()
    first, count = text.search("Großer Sund").get_next()
    width = text.get_charbox(first + count - 1)[2] - text.get_charbox(first)[0]
    assert width / MM == pytest.approx(15 * caption.width, abs=1.5)


def test_the_standard_rules_are_no_house_rules(pdf):
    exported(replace(sundland(), rules={}), pdf, paper="poster")
    assert not says(pages_of(pdf), "House rules")


@pytest.mark.parametrize("tables", Tables)
def test_a_drafts_data_is_credited_even_if_its_notes_are_gone(pdf, tables):
    map = replace(Map.blank("Draft", 3, 3), projection=Projection(0, 0, 1000, 0, 0))
    exported(map, pdf, tables=tables)
    assert says(pages_of(pdf), "GeoNames (geonames.org, CC BY 4.0)")


@pytest.mark.parametrize("options", [{"tables": Tables.SHEET}, {"paper": "poster"}])
def test_long_names_and_long_tables_flow_on_and_stay_on_the_paper(pdf, options):
    map, word = sundland(), "Donaudampfschifffahrtsgesellschaftskapitänswitwenrentenstelle"
    cities = [replace(it, name=f"{word}{n}x") for n, it in enumerate(map.cities)]
    places = tuple(f"Place{n}x" for n in range(400))
    table = SpecialRuns(2, (SpecialRow((TableRoll(1),), "Far", places),))
    notes = " ".join(f"Note{n}x" for n in range(700))
    map = replace(map, name=f"{word} " * 4, cities=tuple(cities), special_runs=table, notes=notes)
    printout = exported(map, pdf, **options)
    pages = pages_of(pdf)
    text = text_of(*pages)
    assert all(it in text for it in (*places, *notes.split(), word * 4))
    # A hex's name stands between the first line of a city's name and the next.
    assert all(it.name in text.replace(str(it.at), "") for it in cities)
    for page, planned in zip(pages, printout.pages, strict=True):
        if not planned.tile or len(pages) == 1:
            words, (wide, high) = page.get_textpage(), size_of(page)
            boxes = np.array([words.get_rect(n) for n in range(words.count_rects())]) / MM
            assert (boxes[:, :2] > 5.5).all()
            assert (boxes[:, 2:] < (wide - 5.5, high - 5.5)).all()


def test_black_and_white_has_no_colour_and_leaves_most_paper_blank(pdf):
    for style in Ink:
        exported(sundland(), pdf, ink=style, paper="poster", tables=Tables.NONE)
        picture = picture_of(pages_of(pdf)[0], 3)
        assert (np.ptp(picture, axis=2).max() <= 1) == (style is Ink.BLACK_AND_WHITE)
        assert ((picture > 250).all(axis=2).mean() > 0.75) == (style is Ink.BLACK_AND_WHITE)


@pytest.mark.parametrize(
    ("map", "options", "code"),
    [
        (Map("Nothing", ("__",)), Options(), "empty-map"),
        (Map.blank("Vast", 160, 200), Options(hex_mm=100), "too-many-sheets"),
        (Map.blank("Vast", 160, 200), Options(hex_mm=30, paper="poster"), "page-too-large"),
    ],
)
def test_what_cannot_be_printed_is_refused(map, options, code):
    with pytest.raises(DampfrossError) as refusal:
        Printout(Subject.of_map(map), options)
    assert refusal.value.message.code == code
