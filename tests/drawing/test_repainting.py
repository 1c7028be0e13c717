"""After any change the canvas shows what a new one would, and paints little to get there."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF

from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.drawing.board import BoardPainter, Style
from dampfross.editor.drawing.track import PLAYER_COLOURS, TrackPainter
from dampfross.engine.files import load_map
from dampfross.engine.map import City, Country, Label, Layout, River, Side, Terrain, find_territory
from dampfross.engine.map.edits.painting import paint_terrain
from tests.drawing.support import H, differing, fence, sample_map


def painted(name, symbol):
    return lambda map: paint_terrain(map, [H(name)], symbol)


def first_changed(kind, **changes):
    def edit(map):
        first, *rest = getattr(map, kind)
        return replace(map, **{kind: (replace(first, **changes), *rest)})

    return edit


EDITS = {
    "a mountain": painted("F8", "^"),
    "the snow's neighbour levelled": painted("A10", "."),
    "sea on the shore": painted("E5", "~"),
    "an island": painted("A1", "."),
    "a lake in the river's way": painted("E6", "o"),
    "land under a label": painted("B2", "."),
    "a hex off the board": painted("A4", "_"),
    "a declared terrain abroad": painted("E14", "s"),
    "a terrain's colour": lambda map: replace(map, terrains=(Terrain("swamp", "s", "#a05030"),)),
    "a city moved": first_changed("cities", at=H("F5")),
    "a city renamed": first_changed("cities", name="Ängelholm-Süd"),
    "a city numbered": first_changed("cities", numbers=(66,)),
    "a start unmarked": first_changed("cities", start=False),
    "a city off the edge": first_changed("cities", at=H("B18")),
    "a city in a name's way": lambda map: replace(map, cities=(*map.cities, City("Neu", H("G5")))),
    "a river drawn": lambda map: replace(
        map, rivers=(*map.rivers, River("", fence(map.layout, 5)))
    ),
    "a river renamed": first_changed("rivers", name="Bb"),
    "a river shortened": lambda map: first_changed("rivers", sides=map.rivers[0].sides[:4])(map),
    "a border moved": lambda map: replace(map, borders=fence(map.layout, 11)),
    "a barrier erased": lambda map: replace(map, barriers=()),
    "a country renamed": lambda map: replace(map, countries=(Country("Au", (H("D14"),)),)),
    "a country removed": lambda map: replace(map, countries=()),
    "a ferry rerouted": first_changed("ferries", route=(H("C2"), H("C3"), H("C4"), H("C5"))),
    "a ferry's length": first_changed("ferries", length=12),
    "a label": lambda map: replace(map, labels=(Label("Großes\nMoor", H("D8")),)),
    "a row more": lambda map: replace(map, terrain=(*map.terrain, map.terrain[-1])),
}


@pytest.fixture
def canvas_for(qtbot):
    def make(map, scale, track=None, style=None):
        canvas = BoardCanvas()
        qtbot.addWidget(canvas)
        canvas.resize(760, 520)
        canvas.set_style(style or Style(hex_names=True))
        # Every canvas starts from the same view, whatever its map.
        canvas.set_map(sample_map(map.layout), {})
        canvas.zoom_by(scale / canvas.scale)
        canvas.sharpen()
        canvas.set_map(map, find_territory(map))
        canvas.set_track(track)
        return canvas

    return make


def frame(canvas):
    return canvas.grab().toImage()


@pytest.mark.parametrize(("layout", "scale"), [(Layout.ODD_R, 43.7), (Layout.EVEN_Q, 17.3)])
@pytest.mark.parametrize("edit", EDITS)
def test_after_an_edit_and_its_undoing(canvas_for, edit, layout, scale):
    map = sample_map(layout)
    edited = EDITS[edit](map)
    canvas = canvas_for(map, scale)
    first = frame(canvas)
    canvas.set_map(edited, find_territory(edited))
    second = frame(canvas)
    assert differing(second, first) > 0
    assert differing(second, frame(canvas_for(edited, scale))) == 0
    canvas.set_map(map, find_territory(map))
    assert differing(frame(canvas), first) == 0


def test_as_track_is_laid_and_taken_up(canvas_for):
    map, (red, blue, *_) = sample_map(), PLAYER_COLOURS
    one, two = Side.parse("G3-G4"), Side.parse("G4-G5")
    stages = [
        TrackPainter(map.layout, {one: [(red,)]}),
        TrackPainter(map.layout, {one: [(red,)], two: [(red,)]}),
        TrackPainter(map.layout, {one: [(red,)], two: [(red,), (blue,)]}),
        TrackPainter(map.layout, {two: [(red, blue)]}, [(map.ferries[0], blue)]),
        None,
    ]
    canvas = canvas_for(map, 43.7)
    for track in stages:
        before = frame(canvas)
        canvas.set_track(track)
        assert differing(frame(canvas), before) > 0
        assert differing(frame(canvas), frame(canvas_for(map, 43.7, track))) == 0


def test_after_a_change_of_style(canvas_for):
    canvas, style = canvas_for(sample_map(), 40), Style(grid=False)
    frame(canvas)
    canvas.set_style(style)
    assert differing(frame(canvas), frame(canvas_for(sample_map(), 40, style=style)), 0) == 0


def test_an_edit_out_of_view_shows_when_panned_to(canvas_for):
    map, away = sample_map(), QPointF(-560, 0)
    edited = paint_terrain(map, [H("E5")], "~")
    canvas = canvas_for(map, 70)
    frame(canvas)
    canvas.pan_by(away)
    canvas.set_map(edited, find_territory(edited))
    frame(canvas)
    canvas.pan_by(-away)
    assert differing(frame(canvas), frame(canvas_for(edited, 70))) == 0


def test_one_painted_hex_repaints_a_few_hexes_and_panning_back_none(canvas_for, monkeypatch):
    map = load_map("germany-draft")
    canvas = canvas_for(map, 30)
    frame(canvas)
    areas, paint = [], BoardPainter.paint
    monkeypatch.setattr(
        BoardPainter, "paint", lambda *args: (areas.append(args[2]), paint(*args))[1]
    )
    canvas.set_map(paint_terrain(map, [H("F8")], "."), find_territory(map))
    frame(canvas)
    assert 1 < sum(area.width() * area.height() for area in areas) < 25
    canvas.pan_by(QPointF(-300, 0))
    frame(canvas)
    areas.clear()
    canvas.pan_by(QPointF(300, 0))
    frame(canvas)
    assert areas == []
