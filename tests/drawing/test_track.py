import math
from itertools import combinations, groupby

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter

from dampfross.editor.drawing.track import PLAYER_COLOURS, TrackPainter
from dampfross.editor.drawing.train import draw_train
from dampfross.engine.map import Layout, Map, Side
from tests.drawing.support import H, Picture, alike, sample_map

RED, BLUE, GREEN, YELLOW, PURPLE, BLACK = PLAYER_COLOURS
LINKS = [Side.parse(name) for name in ("C1-C2", "C2-C3", "C3-C4", "C4-C5")]


def picture_of(lines, scale=100):
    return Picture(Map.blank("", 5, 6), scale, track=TrackPainter(Layout.ODD_R, lines))


def players_in(colours):
    """The players' colours among these, in order, with how often each comes in a row."""
    found = [it for colour in colours for it in PLAYER_COLOURS if alike(it, colour, 8)]
    return [(colour, len(list(run))) for colour, run in groupby(found)]


@pytest.mark.parametrize("count", [2, 6])
def test_lines_on_one_link_run_side_by_side_equally_wide_and_keep_their_order(count):
    picture = picture_of({link: [(it,) for it in PLAYER_COLOURS[:count]] for link in LINKS})
    cuts = [
        players_in(picture.in_hex(name, 0.4, step / 100) for step in range(-50, 50))
        for name in ("C2", "C3")
    ]
    assert [colour for colour, _ in cuts[0]] == [colour for colour, _ in cuts[1]]
    assert sorted(it.name() for it, _ in cuts[0]) == sorted(
        it.name() for it in PLAYER_COLOURS[:count]
    )
    widths = [width for _, width in cuts[0]]
    assert max(widths) - min(widths) <= 2


def test_a_joint_line_alternates_its_colours():
    picture = picture_of({link: [(RED, BLUE)] for link in LINKS})
    along = players_in(picture.in_hex("C2", step / 100) for step in range(200))
    assert [colour for colour, _ in along] in ([RED, BLUE] * 2 + [RED], [BLUE, RED] * 2 + [BLUE])


def test_a_sold_ferry_takes_its_owners_colour():
    map = sample_map()

    def colours(track):
        picture = Picture(map, track=track)
        return players_in(picture.in_hex("D2", step / 60) for step in range(-20, 20))

    assert colours(None) == []
    assert colours(TrackPainter(map.layout, {}, [(map.ferries[0], PURPLE)]))[0][0] == PURPLE


def test_track_shows_through_a_name():
    map = sample_map()
    (name,) = (it for it in Picture(map).board.names.captions(60) if it.text == "Hafen")
    at = map.layout.hex_at(name.x, name.y)
    assert at.row == H("G3").row
    row = [at._replace(column=at.column + step) for step in (-1, 0, 1)]
    lines = {Side(*row[:2]): [(RED,)], Side(*row[1:]): [(RED,)]}
    picture = Picture(map, track=TrackPainter(map.layout, lines))
    assert players_in(picture.at(name.x + step / 60, name.y) for step in range(-30, 30))


# Viénot, Brettel and Mollon's simulation of dichromats' sight, on linear RGB.
SIGHTS = {
    "normal": np.eye(3),
    "no red cones": [[0.1124, 0.8876, 0], [0.1124, 0.8876, 0], [0.004, -0.004, 1]],
    "no green cones": [[0.2928, 0.7072, 0], [0.2928, 0.7072, 0], [-0.0223, 0.0223, 1]],
}


@pytest.mark.parametrize("sight", SIGHTS)
def test_colour_blind_players_can_tell_the_colours_apart(sight):
    def seen(colour):
        linear = np.array(colour.getRgbF()[:3]) ** 2.2
        return 255 * np.clip(SIGHTS[sight] @ linear, 0, 1) ** (1 / 2.2)

    for one, other in combinations(PLAYER_COLOURS, 2):
        assert math.dist(seen(one), seen(other)) > 70, (one.name(), other.name())


@pytest.mark.parametrize("heading", [0, math.pi])
def test_a_train_faces_its_way_with_a_partners_colour_on_the_cab(heading):
    image = QImage(200, 200, QImage.Format.Format_RGB32)
    image.fill(0xFFFFFF)
    with QPainter(image) as painter:
        painter.scale(100, 100)
        draw_train(painter, (1, 1), heading, [GREEN, YELLOW])
    ahead = round(math.cos(heading))
    assert alike(image.pixelColor(100 + 8 * ahead, 88), GREEN)
    assert alike(image.pixelColor(100 - 33 * ahead, 90), YELLOW)
