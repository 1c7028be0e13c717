"""Where on earth the board lies, which stays true when the sheet moves."""

import math
from dataclasses import fields, replace

from dampfross.engine.map.document import Map
from dampfross.engine.map.features import Projection
from dampfross.engine.map.kinds.base import Kind, Relocation
from dampfross.engine.map.kinds.codecs import AS_IS, Record


class ProjectionKind(Kind[Projection | None]):
    def relocate(self, map: Map, move: Relocation) -> Projection | None:
        old, motion = map.projection, move.motion
        if not (old and motion):
            return old
        x, y = (round(100 * it) for it in motion.point((old.x / 100, old.y / 100)))
        angle = math.radians(old.north)
        dx, dy = motion.offset(math.sin(angle), -math.cos(angle))
        north = round(math.degrees(math.atan2(dx, -dy))) % 360
        (a, b), (c, d) = motion.offset(1, 0), motion.offset(0, 1)
        return replace(old, x=x, y=y, north=north, mirrored=old.mirrored != (a * d < b * c))


PROJECTION = ProjectionKind(
    "projection", Record(Projection, **{it.name: AS_IS for it in fields(Projection)})
)
