"""Maps with one of everything, and the strategies that make them."""

from dataclasses import replace

from hypothesis import strategies as st

from dampfross.engine.files import read_map
from dampfross.engine.map import (
    City,
    Ferry,
    Hex,
    Label,
    Map,
    Pin,
    River,
    Side,
    SpecialRow,
    SpecialRuns,
    TableRoll,
    Underlay,
)
from dampfross.engine.map.areas import rectangle
from dampfross.engine.map.kinds.countries import paint_country

H = Hex.parse

TEXT = """\
format: dampfross-map/1
name: Inselland
terrain: |
  . . . . ~ . . . . . . .
   . ^ . . ~ . . . . . . .
  . s . . ~ . . . . . . .
   . . . . . . . . . . . .
  . . . . . . . . . . . .
   . . . . . . . . . . . .
  . . . . . . . . . . . .
   . . . . . . . . . . . .
terrains:
  - {name: swamp, symbol: s, build: 2}  # wet
cities:
  # the capital
  - {name: Altdorf, at: B1, numbers: [11], start: true, name_offset: [150, -50]}
  - {name: Westhafen, at: B4, numbers: [12]}  # a port
  - {name: Osthafen, at: B6, numbers: [13], x-size: 3}  # another
rivers:
  - {name: Aa, sides: [C2-C3, B2-C3]}  # short
borders: [G11-G12, F11-G12, F12-G12, G12-H11, H11-H12]  # the corner
barriers: [A1-A2]
countries:
  - {name: Ostland, at: [H12]}  # small
ferries:
  - {name: Sund, route: [B4, B5, B6]}  # daily
labels:
  - {text: Moor, at: C3}  # gloomy
special_runs:
  every: 4
  table:
    - {roll: [1, 2, 3], name: Abroad, to: [Ostland]}  # far
    - {roll: [4, 5, 6], name: Sights, to: [Osthafen, B2]}  # near
"""


def inselland():
    return read_map(TEXT)


def area(map, corners):
    return rectangle(map.grid, *(H(it) for it in corners.split()))


def where(map):
    return {city.name: str(city.at) for city in map.cities}


@st.composite
def worlds(draw, layout, spare=0):
    """A map and its territory, with `spare` rows and columns of bare plain on each side."""
    rows, columns = draw(st.integers(3, 6)), draw(st.integers(3, 6))
    map = Map.blank("World", rows + 2 * spare, columns + 2 * spare, layout)
    inner = sorted(
        rectangle(map.grid, Hex(spare, spare), Hex(spare + rows - 1, spare + columns - 1))
    )
    hexes = st.sampled_from(inner)
    links = [Side(a, b) for a in inner for b in layout.neighbours(a) if a < b and b in inner]
    sides = st.lists(st.sampled_from(links), min_size=1, max_size=6, unique=True).map(tuple)
    symbols = {at: draw(st.sampled_from("..^^~o")) for at in inner}
    terrain = tuple(
        "".join(symbols.get(Hex(row, column), ".") for column in range(map.grid.columns))
        for row in range(map.grid.rows)
    )
    sites = draw(st.lists(hexes, min_size=2, max_size=4, unique=True))
    row = SpecialRow((TableRoll(1),), "Row", ("City 0", str(draw(hexes))))
    pins = tuple(Pin(n, n, *(round(100 * it) for it in layout.centre(sites[0]))) for n in range(4))
    map = replace(
        map,
        terrain=terrain,
        cities=tuple(City(f"City {n}", at, (11 + n,), origin=n) for n, at in enumerate(sites)),
        rivers=(River("River", draw(sides), origin=0),),
        barriers=draw(sides),
        ferries=(Ferry("Ferry", tuple(draw(sides)[0]), origin=0),),
        labels=(Label("Label", draw(hexes), origin=0),),
        special_runs=SpecialRuns(4, (row,)),
        underlay=Underlay("/scan.png", pins),
    )
    return paint_country(map, {}, draw(st.lists(hexes, max_size=8)), "Abroad")
