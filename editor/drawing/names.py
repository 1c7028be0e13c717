"""Names and free labels, placed so that none overlaps another or a city."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import chain, compress

from PySide6.QtCore import QRectF

from dampfross.editor.drawing import name_places
from dampfross.editor.drawing.bends import Bends
from dampfross.editor.drawing.cities import TAG, Site, shown_at
from dampfross.editor.drawing.crossings import PLATE, CrossingCurve
from dampfross.editor.drawing.ferries import BUOY, FerryCurve
from dampfross.editor.drawing.ground import Owners
from dampfross.editor.drawing.lettering import Caption, Face, one_line
from dampfross.editor.drawing.room import Room
from dampfross.editor.drawing.style import Layer, Style
from dampfross.engine.map import Grid, Label, Point, River

FULL_DETAIL = 20.0
"""From this many pixels a hex, names have their true size. Below it they are magnified."""
_LEAST_SCALE = 4.5
_STEP = 1.25

_course = lru_cache(maxsize=256)(name_places.longest_course)


@dataclass(eq=False)
class Names:
    """Nothing here depends on the terrain, so that painting it places no name anew."""

    grid: Grid
    bounds: QRectF
    style: Style
    sites: Sequence[Site]
    labels: Sequence[tuple[Label, bool]]
    """Each with whether it is on water."""
    rivers: Sequence[River]
    ferries: Sequence[FerryCurve]
    crossings: Sequence[CrossingCurve]
    owners: Owners
    lines: Sequence[Bends]
    in_the_way: Sequence[Point] = ()
    """Further points that a name had better not cover."""
    _placed: dict[int, dict[Caption, QRectF]] = field(default_factory=dict, init=False)
    _city_of: dict[Caption, int] = field(default_factory=dict, init=False)
    _label_of: dict[Caption, int] = field(default_factory=dict, init=False)

    def captions(self, scale: float) -> dict[Caption, QRectF]:
        """What is written at this scale, with its bounds. A name without room is left out."""
        if scale < _LEAST_SCALE:
            return {}
        level = max(math.ceil(math.log(FULL_DETAIL / scale, _STEP) - 1e-9), 0)
        if level not in self._placed:
            self._placed[level] = {it: it.bounds for it in self._place(_STEP**level) if it}
        return self._placed[level]

    def touching(self, area: QRectF, scale: float) -> list[Caption]:
        captions = self.captions(scale)
        return list(compress(captions, map(area.intersects, captions.values())))

    def city_names(self, scale: float) -> dict[Caption, int]:
        """The names of cities that are written at this scale, each with its city's index."""
        return {it: self._city_of[it] for it in self.captions(scale) if it in self._city_of}

    def label_lines(self, scale: float) -> dict[Caption, int]:
        """The same for the lines of free labels."""
        return {it: self._label_of[it] for it in self.captions(scale) if it in self._label_of}

    def changes(self, before: "Names", scale: float) -> list[QRectF]:
        if before is self:
            return []
        return [it.bounds for it in self.captions(scale).keys() ^ before.captions(scale).keys()]

    def _place(self, magnification: float) -> Iterator[Caption | None]:
        room, shows = Room(self.bounds, magnification), self.style.shows
        for site in self.sites:
            room.take_square(site.centre, site.radius - 0.02)
            for centre in site.also:
                room.take_square(centre, 0.48)
            for centre in site.tags:
                room.take_square(centre, TAG)
        for ferry in self.ferries:
            room.take_square((ferry.middle.x(), ferry.middle.y()), BUOY)
        for crossing in self.crossings:
            if crossing.figure:
                room.take_square(crossing.plate, PLATE)
            for along in crossing.stations(0, crossing.length, 0.25) if magnification < 2 else ():
                room.take_square(crossing.beside(along), 0.17)
        room.avoid(self.in_the_way)
        if magnification < 2:
            room.avoid(chain.from_iterable(self._ferry_courses))
            for bends in self.lines:
                room.avoid(zip(bends.xs.tolist(), bends.ys.tolist(), strict=True))
        if shows(Layer.NAMES):
            yield from self._dragged(room, magnification)
        if shows(Layer.LABELS):
            yield from self._labels(room, magnification)
        if shows(Layer.NAMES):
            yield from self._cities(room, magnification)
            yield from self._countries(room, magnification)
            yield from self._waterways(room, magnification)

    def _labels(self, room: Room, magnification: float) -> Iterator[Caption]:
        inks, size, inner = (
            self.style.inks,
            0.56 * magnification * self.style.name_size,
            self.bounds.adjusted(1, 1, -1, -1),
        )
        for index, (label, on_water) in enumerate(self.labels):
            x, y = self.grid.layout.centre(shown_at(self.grid, label.at))
            texts = [
                one_line(it) for line in label.text.splitlines() for it in textwrap.wrap(line, 40)
            ]
            ink = inks.water_text if on_water else inks.land_text
            halo = None if on_water and not self.style.patterns else inks.halo
            lines = [Caption(text, Face.ITALIC, size, ink, halo=halo) for text in texts]
            half, rise = (
                max((it.width for it in lines), default=0) / 2,
                (len(lines) - 1) * 0.6 * size,
            )
            x = max(inner.left() + half, min(x, inner.right() - half))
            blocks = [
                [it._replace(x=x, y=y + dy - rise + 1.2 * size * n) for n, it in enumerate(lines)]
                for dy in (
                    0,
                    *(way * (rise + n * size) for n in (0.8, 1.6, 2.4) for way in (1, -1)),
                )
            ]
            free = (it for it in blocks if all(room.cost(line) < math.inf for line in it))
            # The designer put it there, so at full size it is written even without room.
            for line in next(free, blocks[0] if magnification == 1 else []):
                room.take(line)
                self._label_of[line] = index
                yield line

    def _dragged(self, room: Room, magnification: float) -> Iterator[Caption]:
        for index, site in enumerate(self.sites):
            if site.name and site.name_offset is not None:
                name = self._city_name(site, magnification)
                places = name_places.where_dragged(site, name, magnification, self.bounds)
                free = (it for it in places if room.cost(it) < math.inf)
                # The designer put it there, so only from afar is it left out for want of room.
                if caption := next(free, places[0] if magnification < 2 else None):
                    room.take(caption)
                    self._city_of[caption] = index
                    yield caption

    def _cities(self, room: Room, magnification: float) -> Iterator[Caption]:
        ranked = sorted(
            enumerate(self.sites), key=lambda it: (not it[1].start, -len(it[1].numbers))
        )
        for index, site in ranked:
            if site.name and site.name_offset is None:
                name = self._city_name(site, magnification)
                places = name_places.beside_city(site, name, magnification, self.grid)
                if caption := room.place(places):
                    self._city_of[caption] = index
                    yield caption

    def _city_name(self, site: Site, magnification: float) -> Caption:
        inks, great = self.style.inks, site.start or len(site.numbers) > 1
        size = (0.6 if great else 0.53 if site.numbers else 0.46) * magnification
        size *= self.style.name_size
        face = Face.BOLD if site.numbers or site.start else Face.REGULAR
        ink = inks.start_ring if site.start else inks.text
        return Caption(site.name, face, size, ink, halo=inks.halo)

    def _countries(self, room: Room, magnification: float) -> Iterator[Caption | None]:
        inks, least = self.style.inks, 0.36 * magnification
        for index, heart in enumerate(self._heartlands):
            text = one_line(self.owners.names[index]).upper()
            size = max(0.8, 0.6 * magnification) * self.style.name_size
            name = Caption(text, Face.SPACED, size, inks.country_text, halo=inks.country_halo)
            places = name_places.within_country(
                self.grid, self.owners, index + 1, heart, name, least
            )
            yield room.place(places)

    def _waterways(self, room: Room, magnification: float) -> Iterator[Caption | None]:
        inks = self.style.inks
        for river in self.rivers if magnification < 2 else ():
            if text := one_line(river.name):
                size = 0.48 * magnification * self.style.name_size
                name = Caption(text, Face.ITALIC, size, inks.water_text)
                course = _course(self.grid.layout, river.sides)
                yield room.place(name_places.along_line(course, name._replace(halo=inks.halo), 0.1))
        for crossing in self.crossings if magnification == 1 else ():
            if text := one_line(crossing.crossing.name):
                size = 0.38 * self.style.name_size
                name = Caption(text, Face.ITALIC, size, inks.text, halo=inks.halo)
                yield room.place(name_places.beside_crossing(crossing, name, self.grid))
        for ferry, course in zip(self.ferries, self._ferry_courses, strict=True):
            if magnification == 1 and (text := one_line(ferry.ferry.name)):
                name = Caption(text, Face.ITALIC, 0.34 * self.style.name_size, inks.ferry)
                yield room.place(name_places.along_line(course, name, BUOY + 0.2, bend=0.25))

    @cached_property
    def _heartlands(self) -> list[list[Point]]:
        return name_places.heartlands(self.grid, self.owners)

    @cached_property
    def _ferry_courses(self) -> list[name_places.Course]:
        courses = []
        for ferry in self.ferries:
            count = min(math.ceil(2 * ferry.path.length()), 200) + 1
            points = (ferry.path.pointAtPercent(step / count) for step in range(count + 1))
            courses.append(tuple((point.x(), point.y()) for point in points))
        return courses
