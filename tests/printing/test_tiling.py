from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dampfross.editor.features.printing.options import PAPERS, Size
from dampfross.editor.features.printing.tiling import FOOT, OVERLAP, Bounds, cut_into_tiles

A4 = PAPERS["a4"]
pictures = st.builds(Size, st.integers(10, 2000), st.integers(10, 2000))
papers = st.sampled_from(list(PAPERS.values()))


def laid_end_to_end(length, room):
    return next(n for n in count(1) if n * room - (n - 1) * OVERLAP >= length)


@given(pictures, papers, st.integers(0, 30))
def test_no_way_round_takes_fewer_sheets(picture, paper, margin):
    counts = [
        laid_end_to_end(picture.width, wide - 2 * margin)
        * laid_end_to_end(picture.height, high - 2 * margin - FOOT)
        for wide, high in (paper, paper.turned())
    ]
    assert len(cut_into_tiles(picture, paper, margin).tiles) == min(counts)


@given(pictures, papers, st.integers(0, 30))
def test_the_sheets_fit_the_paper_cover_the_picture_and_overlap(picture, paper, margin):
    tiling = cut_into_tiles(picture, paper, margin)
    area = sum(it.own.size.width * it.own.size.height for it in tiling.tiles)
    assert area == pytest.approx(picture.width * picture.height)
    assert tiling.tiles[0].own[:2] == (0, 0)
    assert tiling.tiles[-1].own[2:] == picture
    for tile in tiling.tiles:
        assert tile.printed.size.width <= tiling.paper.width - 2 * margin + 1e-6
        assert tile.printed.size.height <= tiling.paper.height - 2 * margin - FOOT + 1e-6
        if right := tiling.beside(tile, 0, 1):
            assert tile.own.right == right.own.left
            assert tile.printed.right - right.printed.left == pytest.approx(OVERLAP)
        if below := tiling.beside(tile, 1, 0):
            assert tile.own.bottom == below.own.top
            assert tile.printed.bottom - below.printed.top == pytest.approx(OVERLAP)


@pytest.mark.parametrize(
    ("picture", "paper", "names"),
    [
        (Size(198, 277), A4, ["A1"]),
        (Size(280, 180), A4.turned(), ["A1"]),
        (Size(199, 277), A4, ["A1", "A2"]),
        (Size(280, 370), A4.turned(), ["A1", "B1"]),
    ],
)
def test_the_paper_is_turned_only_to_save_a_sheet(picture, paper, names):
    tiling = cut_into_tiles(picture, A4, 6)
    assert (tiling.paper, [it.name for it in tiling.tiles]) == (paper, names)


def test_a_sheet_with_nothing_on_it_is_left_out():
    def wanted(box: Bounds):
        return box.left < 100 or box.top < 100

    tiling = cut_into_tiles(Size(380, 540), A4, 6, wanted)
    assert [it.name for it in tiling.tiles] == ["A1", "A2", "B1"]
    assert tiling.beside(tiling.tiles[1], 1, 0) is None
