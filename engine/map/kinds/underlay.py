"""The picture to trace, whose pins move with the sheet."""

from dataclasses import replace

from dampfross.engine.map.document import Map
from dampfross.engine.map.features import Pin, Underlay
from dampfross.engine.map.kinds.base import Kind, Relocation
from dampfross.engine.map.kinds.codecs import AS_IS, TEXT, ListOf, Record, Scalar


class UnderlayKind(Kind[Underlay | None]):
    def relocate(self, map: Map, move: Relocation) -> Underlay | None:
        if not (map.underlay and move.motion):
            return map.underlay
        pins = []
        for pin in map.underlay.pins:
            x, y = move.motion.point((pin.x / 100, pin.y / 100))
            pins.append(pin._replace(x=round(100 * x), y=round(100 * y)))
        return replace(map.underlay, pins=tuple(pins))


UNDERLAY = UnderlayKind(
    "underlay", Record(Underlay, image=TEXT, opacity=AS_IS, pins=ListOf(Scalar(Pin._make, list)))
)
