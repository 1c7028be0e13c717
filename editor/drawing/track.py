"""The players' lines, ferries and crossings."""

import math
from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence
from copy import copy
from functools import lru_cache
from itertools import combinations, groupby
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from dampfross.editor.drawing.crossings import CrossingCurve
from dampfross.editor.drawing.ferries import ferry_bounds, ferry_path
from dampfross.editor.drawing.lanes import Line, arrange_lanes
from dampfross.editor.drawing.lettering import Caption, Face, write_caption
from dampfross.editor.drawing.shapes import pen, polyline, square, steps, stroke_dashed, towards
from dampfross.engine.map import Crossing, Ferry, Hex, Layout, Point, Side

_WHITE, _BLACK = "#ffffff", "#000000"
PLAYER_COLOURS = tuple(
    QColor(it) for it in ("#e03c14", "#1743b3", "#12a57f", "#f9cb16", "#bb6fe0", "#262626")
)
"""Red, Blue, Green, Yellow, Purple and Black. They differ in lightness as well as in hue."""

_BEND = 0.27
"""How far from a hex's centre a line begins to turn."""
_REACH = 0.85
_ROADBED = 0.72
"""The width that all lines on a link must share."""


class Pattern(NamedTuple):
    """A line of one shade, with marks of the other along it."""

    ground: str
    mark_width: float = 0
    """As a share of the line's."""
    mark_length: float = 0
    """In board units. Marks without length are dots."""
    period: float = 0.25

    def stroke(self, painter: QPainter, path: QPainterPath, width: float) -> None:
        painter.strokePath(path, pen(self.ground, width, flat=True))
        if not self.mark_width:
            return
        wide, long = width * self.mark_width, max(self.mark_length, 0.002)
        marks = pen(_WHITE if self.ground == _BLACK else _BLACK, wide, flat=self.mark_length > 0)
        if long < self.period:
            marks.setDashPattern([long / wide, (self.period - long) / wide])
            marks.setDashOffset((self.period + long) / 2 / wide)
        stroke_dashed(painter, path, marks)


PATTERNS = (
    Pattern(_BLACK, 0.85, 0.25, period=0.5),
    Pattern(_BLACK, 0.7),
    Pattern(_WHITE, 1, 0.035, period=0.125),
    Pattern(_WHITE, 0.62),
    Pattern(_BLACK, 0.28, 0.25),
    Pattern(_BLACK),
)
"""In the order of the players' colours: blocks, white dots, ladder, black dots, double, solid."""


class _Port(NamedTuple):
    """Where a line leaves a hex: lane 0 is the middle of the side, and 1 is one lane right."""

    direction: int
    lane: float
    lanes: int


class _Piece(NamedTuple):
    """One line within one hex. Pieces sort in the order of painting."""

    joint: bool
    line: Line
    centre: Point
    ports: tuple[_Port, ...]


class Work(NamedTuple):
    """A player's points in a crossing, whose route begins at the end that they build from."""

    crossing: Crossing
    colour: str
    points: int
    lane: float = 0
    """To the side of the middle, where several are racing for it."""


class TrackPainter:
    """Paints track. `lines` gives the lines on each link: one colour, or two for a joint line."""

    def __init__(
        self,
        layout: Layout,
        lines: Mapping[Side, Sequence[tuple[QColor, ...]]],
        ferries: Sequence[tuple[Ferry, QColor]] = (),
        crossings: Sequence[Work] = (),
    ) -> None:
        self._layout, self._links = layout, list(lines)
        self._pieces = _cut_into_pieces(layout, lines)
        self._ferries = sorted((ferry.route, colour.name()) for ferry, colour in ferries)
        self._crossings = {it: CrossingCurve(layout, it.crossing) for it in crossings}

    def paint(
        self, painter: QPainter, area: QRectF, scale: float, *, patterns: bool = False
    ) -> None:
        """Paint what touches `area`, for viewing at `scale` pixels a hex.

        With `patterns`, each of `PLAYER_COLOURS` is drawn as one in black and white.
        """
        width = min(max(0.15 if patterns else 0.13, 2.7 / scale), 0.3)
        casing = min(max(0.022, 0.55 / scale), 0.06)
        near = area.adjusted(-_REACH, -_REACH, _REACH, _REACH)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for route, colour in self._ferries:
            if ferry_bounds(self._layout, route).intersects(area):
                path = ferry_path(self._layout, route)
                if patterns:
                    _stroke_patterns(painter, (colour,), [(path, 1)], [], width, casing)
                    continue
                painter.strokePath(path, pen(_dark(colour), width + 2 * casing))
                painter.strokePath(path, pen(colour, width))
                dots = pen("#ffffff", width * 0.5)
                dots.setDashPattern([1.2, 3.0])
                stroke_dashed(painter, path, dots)
        for work, curve in self._crossings.items():
            if curve.bounds.intersects(area):
                _paint_work(painter, work, curve, width, casing, patterns)
        visible = [piece for piece in self._pieces if near.contains(*piece.centre)]
        for line, pieces in groupby(visible, key=lambda piece: piece.line):
            rails, stripes = [], []
            for piece in pieces:
                rail, stripe = _shape(self._layout, piece.ports, width + casing)
                # In a crowd all lines grow thinner, so that none is covered.
                lane = min(width + casing, _ROADBED / max(port.lanes for port in piece.ports))
                thin = lane / (width + casing)
                rails.append((rail.translated(*piece.centre), thin))
                if piece.joint:
                    stripes.append((stripe.translated(*piece.centre), thin))
            if patterns:
                _stroke_patterns(painter, line, rails, stripes, width, casing)
                continue
            _stroke(painter, rails, _dark(line[0]), width + 2 * casing)
            _stroke(painter, rails, line[0], width)
            _stroke(painter, stripes, line[-1], width, flat=True)
        painter.restore()

    def points(self) -> list[Point]:
        """Points all along the lines, for names to keep off."""
        ends = [tuple(map(self._layout.centre, link)) for link in self._links]
        return [towards(start, end, step / 6) for start, end in ends for step in range(7)]

    @property
    def parts(self) -> list[Hashable]:
        """What it is put together from. Another position's track has the same where it is alike."""
        return [*self._ferries, *self._crossings, *self._pieces]

    def only(self, parts: Collection[Hashable]) -> "TrackPainter":
        some = copy(self)
        some._ferries = [it for it in self._ferries if it in parts]
        some._crossings = {it: curve for it, curve in self._crossings.items() if it in parts}
        some._pieces = [it for it in self._pieces if it in parts]
        return some

    def changes(self, before: "TrackPainter") -> list[QRectF]:
        """The areas that look different from `before`, which is on the same board."""
        pieces = set(self._pieces) ^ set(before._pieces)
        ferries = set(self._ferries) ^ set(before._ferries)
        routes = [route for route, _ in ferries]
        routes += [it.crossing.route for it in self._crossings.keys() ^ before._crossings.keys()]
        areas = [square(piece.centre, _REACH) for piece in pieces]
        return areas + [ferry_bounds(self._layout, route) for route in routes]


def _paint_work(
    painter: QPainter, work: Work, curve: CrossingCurve, width: float, casing: float, patterns: bool
) -> None:
    """An unfinished line reaches as far as its points do, and a tag at its head counts them."""
    whole = work.crossing.points or 1
    reach = (
        curve.length if work.points == whole else 0.3 + (curve.length - 0.6) * work.points / whole
    )
    line = [(polyline(curve.line(0, reach, work.lane * (width + casing))), 1.0)]
    if patterns:
        _stroke_patterns(painter, (work.colour,), line, [], width, casing)
    else:
        _stroke(painter, line, _dark(work.colour), width + 2 * casing)
        _stroke(painter, line, work.colour, width)
    if work.points < whole:
        x, y = curve.beside(reach, math.copysign(0.45, work.lane) + 0.6 * work.lane)
        tag = Caption(f"{work.points}/{whole}", Face.BOLD, 0.27, _BLACK, x, y)
        painter.setPen(pen(_BLACK if patterns else work.colour, 0.05))
        painter.setBrush(QColor(_WHITE))
        painter.drawRoundedRect(tag.box, 0.1, 0.1)
        write_caption(painter, tag)


def _dark(colour: str) -> QColor:
    return QColor(colour).darker(190)


def _stroke(
    painter: QPainter,
    paths: list[tuple[QPainterPath, float]],
    colour: QColor | str,
    width: float,
    flat: bool = False,
) -> None:
    """Each path comes with the share of `width` that it gets."""
    pens = {share: pen(colour, width * share, flat=flat) for share in {it for _, it in paths}}
    for path, share in paths:
        painter.strokePath(path, pens[share])


def _stroke_patterns(
    painter: QPainter,
    line: Line,
    rails: list[tuple[QPainterPath, float]],
    stripes: list[tuple[QPainterPath, float]],
    width: float,
    casing: float,
) -> None:
    pattern_of = dict(zip((it.name() for it in PLAYER_COLOURS), PATTERNS, strict=True))
    _stroke(painter, rails, "#ffffff", width + 4 * casing, flat=True)
    _stroke(painter, rails, "#000000", width + 2 * casing)
    for colour, paths in (line[0], rails), (line[-1], stripes):
        for path, share in paths:
            pattern_of[colour].stroke(painter, path, width * share)


def _cut_into_pieces(
    layout: Layout, lines: Mapping[Side, Sequence[tuple[QColor, ...]]]
) -> list[_Piece]:
    named = {
        link: tuple({tuple(sorted(colour.name() for colour in line)) for line in on})
        for link, on in lines.items()
        if on and layout.adjacent(*link)
    }
    ports: dict[tuple[Hex, Line], list[_Port]] = defaultdict(list)
    for (start, end), lanes in arrange_lanes(layout, named).items():
        direction = layout.neighbours(start).index(end)
        for index, line in enumerate(lanes):
            lane = index - (len(lanes) - 1) / 2
            ports[start, line].append(_Port(direction, lane, len(lanes)))
            ports[end, line].append(_Port((direction + 3) % 6, -lane, len(lanes)))
    for (at, line), joint_ports in ports.items():
        # A partner's own line runs on into the joint one, which is painted over it.
        for colour in line if len(line) > 1 else ():
            if (at, (colour,)) in ports:
                ports[at, (colour,)] += joint_ports
    return sorted(
        _Piece(len(line) > 1, line, layout.centre(at), tuple(sorted(exits)))
        for (at, line), exits in ports.items()
    )


@lru_cache(maxsize=2048)
def _shape(
    layout: Layout, ports: tuple[_Port, ...], lane_width: float
) -> tuple[QPainterPath, QPainterPath]:
    """A piece's rails around (0, 0), and the parts of them that take a second colour."""
    outward = steps(layout)

    def point(port: _Port, distance: float) -> QPointF:
        dx, dy = outward[port.direction]
        aside = port.lane * min(lane_width, _ROADBED / port.lanes)
        return QPointF(dx * distance - dy * aside, dy * distance + dx * aside)

    rails, stripes = QPainterPath(), QPainterPath()
    for port in ports:
        stripes.moveTo(point(port, 0.25))
        stripes.lineTo(point(port, 0.52))
    if len(ports) == 1:
        rails.moveTo(point(ports[0], 0.5))
        rails.lineTo(point(ports[0], 0))
    for one, other in _switches(ports):
        start, end = point(one, _BEND), point(other, _BEND)
        gap = end - start
        # On the inside of a bend the way is shorter, and the curve must be tighter.
        handle = min(0.4 * QPointF.dotProduct(gap, gap) ** 0.5 + 0.03, _BEND)
        rails.moveTo(point(one, 0.5))
        rails.lineTo(start)
        rails.cubicTo(point(one, _BEND - handle), point(other, _BEND - handle), end)
        rails.lineTo(point(other, 0.5))
    return rails, stripes


def _switches(ports: tuple[_Port, ...]) -> list[tuple[_Port, _Port]]:
    """Pairs of ports that join them all up, with the gentlest curves that will do."""
    group = {port: {port} for port in ports}
    chosen = []
    for one, other in sorted(
        combinations(ports, 2), key=lambda pair: abs(3 - abs(pair[0].direction - pair[1].direction))
    ):
        if other not in group[one]:
            chosen.append((one, other))
            joined = group[one] | group[other]
            group.update(dict.fromkeys(joined, joined))
    return chosen
