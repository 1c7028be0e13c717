"""The legend. Each sample is a tiny map, painted like the board itself."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtGui import QPainter

from dampfross.editor.drawing.board import BoardPainter
from dampfross.editor.drawing.style import Layer, Style
from dampfross.editor.features.printing.typesetting import Cell, Draw, Section, Typesetter
from dampfross.engine.map import (
    LAKE,
    MOUNTAIN,
    PLAIN,
    SEA,
    City,
    Crossing,
    Ferry,
    Hex,
    Map,
    River,
    Side,
    Structure,
    Territory,
)
from dampfross.engine.map.kinds.crossings import structure_title
from dampfross.engine.map.kinds.terrains import terrain_title
from dampfross.engine.messages import tr

DETAIL = 60.0
"""The scale that paper is painted at, whatever its size: all is shown and nothing magnified."""
_HEX = 5.6
_SAMPLE = 2.2 * _HEX, 1.25 * _HEX
_A1, _A2, _A3 = (Hex(0, column) for column in range(3))


def legend(setter: Typesetter, map: Map, territory: Territory) -> Section:
    style = replace(
        setter.style,
        inks=replace(setter.inks, card="#00ffffff", edge=setter.ruling),
        hex_names=False,
        hidden=frozenset({Layer.COORDINATES, Layer.NAMES}),
    )
    rows = [
        setter.beside(_picture(sample, abroad, style), _SAMPLE, Cell(words))
        for words, sample, abroad in _entries(map, territory)
    ]
    return setter.section(tr("Legend"), rows)


def _entries(map: Map, territory: Territory) -> Iterator[tuple[str, Map, Territory]]:
    """Only what is on this board."""
    blank, used = Map("", ("..",), terrains=map.terrains), set(map.symbols)
    for terrain in (PLAIN, MOUNTAIN, *map.terrains, LAKE, SEA):
        if terrain.symbol in used:
            title = terrain_title(terrain)
            words = tr("{terrain}, impassable", terrain=title) if terrain.impassable else title
            yield words, replace(blank, terrain=(terrain.symbol * 2,)), {}
    side = (Side.between(_A1, _A2),)
    if map.river_sides:
        yield tr("River"), replace(blank, rivers=(River("", side),)), {}
    if map.borders:
        yield tr("Border"), replace(blank, borders=side), {}
    if territory:
        yield tr("Foreign land"), blank, {_A1: "", _A2: ""}
    if map.barriers:
        yield tr("Barrier, never crossed"), replace(blank, barriers=side), {}
    if map.ferries:
        ferry = Ferry("", (_A1, _A2, _A3), map.ferries[0].distance)
        yield tr("Ferry and its length"), replace(blank, terrain=(".~.",), ferries=(ferry,)), {}
    yield from _crossings(map, blank)
    kinds = [
        (tr("City and its key number"), [it for it in map.numbered_cities if not it.start]),
        (tr("Start city"), [it for it in map.cities if it.start]),
        (tr("City without a number"), [it for it in map.cities if not (it.numbers or it.start)]),
    ]
    for words, cities in kinds:
        for city in cities[:1]:
            shown = City("", _A1, city.numbers[:1], city.start)
            yield words, replace(blank, terrain=(".",), cities=(shown,)), {}
    for city in [it for it in map.cities if it.also][:1]:
        shown = City("", _A1, city.numbers[:1], city.start, also=(_A2,))
        yield tr("One city, within which track must be built"), replace(blank, cities=(shown,)), {}
    for city in [it for it in map.numbered_cities if it.bonus is not None][:1]:
        shown = City("", _A1, city.numbers[:1], bonus=city.bonus)
        yield (
            tr("City with a bonus of its own"),
            replace(blank, terrain=(".",), cities=(shown,)),
            {},
        )
    for city in [it for it in map.start_cities if it.start_bonus][:1]:
        shown = City("", _A1, city.numbers[:1], city.start, start_bonus=city.start_bonus)
        yield tr("Bonus for beginning here"), replace(blank, terrain=(".",), cities=(shown,)), {}


def _crossings(map: Map, blank: Map) -> Iterator[tuple[str, Map, Territory]]:
    """One for each kind, to be built and ready-built."""
    samples = {(it.kind, it.points is None): it for it in reversed(map.crossings)}
    for (kind, is_ready), first in sorted(samples.items()):
        title = structure_title(kind)
        if not is_ready:
            words = tr("{structure} to build, and its points", structure=title)
        elif first.toll:
            words = tr("{structure}, ready-built, and its toll", structure=title)
        else:
            words = tr("{structure}, ready-built", structure=title)
        between = {Structure.TUNNEL: MOUNTAIN, Structure.LINE: PLAIN}.get(kind, SEA).symbol
        crossing = Crossing("", (_A1, _A2, _A3), kind, first.points, toll=first.toll)
        yield words, replace(blank, terrain=(f".{between}.",), crossings=(crossing,)), {}


def _picture(sample: Map, abroad: Territory, style: Style) -> Draw:
    board, count = BoardPainter(sample, abroad, style), sample.grid.columns

    def draw(painter: QPainter) -> None:
        size = min(_HEX, _SAMPLE[0] / count)
        painter.scale(size, size)
        painter.translate(-count / 2, -sample.layout.centre(_A1)[1])
        board.paint(painter, board.bounds, DETAIL)

    return draw
