"""Whether what differs on the board can be told apart on paper."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtGui import QColor

from dampfross.editor.drawing.track import PLAYER_COLOURS
from dampfross.editor.features.printing.options import Format, Ink, Options, Tables
from dampfross.editor.features.printing.output import page_image
from dampfross.editor.features.printing.printout import Printout
from dampfross.editor.features.printing.subject import Subject
from dampfross.engine.map import Country, Hex, Map, River, Side, Terrain
from tests.printing.support import six_lines

PER_MM = 8
DECLARED = tuple(Terrain(f"kind {it}", it, "#205020") for it in "abcdefg")


def cuttings(subject, ink, points, wide, high):
    """Pieces of the picture around these points, with sizes in hexes."""
    printout = Printout(subject, Options(Format.PNG, ink=ink, tables=Tables.NONE))
    image, card = page_image(printout.pages[0], PER_MM), printout.spread.card_place
    pixels = np.array(image.constBits()).reshape(image.height(), -1, 4)[..., 2::-1].astype(int)
    dx, dy = round(wide * 7.5 * PER_MM), round(high * 7.5 * PER_MM)
    for point in points:
        corner = np.array([card.left(), card.top()]) + 3
        x, y = np.rint(((np.array(point) + 0.9) * 15 + corner) * PER_MM).astype(int)
        yield pixels[y - dy : y + dy, x - dx : x + dx]


def assert_all_differ(pieces, share):
    """As a photocopier sees them, which knows only black and white."""
    copies = [it.mean(axis=2) < 200 for it in pieces]
    for (m, one), (n, other) in combinations(enumerate(copies), 2):
        assert (one ^ other).sum() > share * (one | other).sum() > 0, (m, n)


def test_every_terrain_has_a_pattern_of_its_own():
    symbols = ".^o~abcdefg"
    map = Map("", ("".join(it * 3 for it in symbols),) * 3, terrains=DECLARED)
    points = [map.layout.centre(Hex(1, 3 * n + 1)) for n in range(len(symbols))]
    pieces = list(cuttings(Subject.of_map(map), Ink.BLACK_AND_WHITE, points, 0.7, 0.7))
    abroad = replace(Map.blank("", 3, 3), countries=(Country("", (Hex(0, 0),)),))
    pieces += cuttings(Subject.of_map(abroad), Ink.BLACK_AND_WHITE, points[:1], 0.7, 0.7)
    assert_all_differ(pieces, 0.5)


def test_rivers_borders_and_barriers_differ_without_colour():
    sides = [Side.between(Hex(1, n), Hex(1, n + 1)) for n in (0, 2, 4, 6, 8)]
    map = replace(
        Map.blank("", 3, 10),
        rivers=(River("", (sides[0], sides[3])),),
        borders=(sides[1], sides[3]),
        barriers=(sides[2],),
    )
    points = [np.mean([map.layout.centre(at) for at in it], axis=0) for it in sides]
    pieces = cuttings(Subject.of_map(map), Ink.BLACK_AND_WHITE, points, 0.3, 0.5)
    assert_all_differ(pieces, 0.25)


def test_six_players_differ_without_colour():
    game = six_lines()
    points = [game.board.map.layout.centre(Hex(row, 3)) for row in range(6)]
    assert_all_differ(cuttings(Subject.of_game(game), Ink.BLACK_AND_WHITE, points, 2, 0.14), 0.2)


def test_six_players_have_their_colours():
    game = six_lines()
    points = [game.board.map.layout.centre(Hex(row, 3)) for row in range(6)]
    pieces = cuttings(Subject.of_game(game), Ink.COLOUR, points, 0.1, 0.05)
    assert [QColor(*it[0, 0].tolist()) for it in pieces] == list(PLAYER_COLOURS)


@pytest.mark.parametrize("symbol", ".^o~a")
def test_the_ground_is_pale_enough_for_pens_even_if_the_map_says_dark_green(symbol):
    map = Map("", (symbol * 3,) * 3, terrains=DECLARED)
    [piece] = cuttings(Subject.of_map(map), Ink.COLOUR, [map.layout.centre(Hex(1, 1))], 1, 1)
    assert piece.mean() > 190
