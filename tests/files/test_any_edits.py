"""Any sequence of edits can be undone, and keeps each comment with what it was written for."""

import re
from contextlib import suppress
from dataclasses import replace
from random import Random

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.engine.files import map_text, read_map
from dampfross.engine.map import Side, find_territory
from dampfross.engine.map.areas import rectangle
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.edits import numbering
from dampfross.engine.map.edits.items import remove_item, rename_item
from dampfross.engine.map.edits.painting import paint_terrain
from dampfross.engine.map.edits.pasting import Move
from dampfross.engine.map.edits.resizing import Margins, resize, take_off, turn_sheet
from dampfross.engine.map.kinds import (
    cities,
    countries,
    ferries,
    labels,
    lines,
    rivers,
    special_runs,
)
from dampfross.engine.map.motion import Motion, Turn
from tests.files.any_map import patched_text

# A comment that names a list and a place in it belongs to that item. All others must stay.
COMMENTED = """\
# A heading
format: dampfross-map/1
name: Inselland  # a working title
terrain: |  # from the south
  . . . . ~ . . .
   . ^ . . ~ . . .
  . . . . ~ . . .
   . . . . . . . .
  . . . . . . . .
   . . . . . . . .
# Where people live
cities:  # largest first
  # cities 0 above
  - {name: Altdorf, at: B1, numbers: [11], start: true}  # cities 0 beside
  - name: Westhafen  # cities 1 beside
    # cities 1 within
    at: B4
    numbers:  # cities 1 beside a list
      - 12  # cities 1 beside a number

  # Beyond the sound

  - {name: Osthafen, at: B6, numbers: 13}  # cities 2 beside
rivers:
  - name: Aa  # rivers 0 beside
    sides: [C2-C3,  # rivers 0 beside a side
      B2-C3]
  - {sides: [D2-D3]}  # rivers 1 beside
borders: [  # the corner
  E7-E8, D7-E8,  # its north
  D8-E8, E8-F7, F7-F8]
barriers:
- A1-A2  # first cliff
- C1-C2  # second cliff
- E1-E2  # third cliff
countries: [
  # countries 0 above
  {name: Ostland, at: [F8]},  # countries 0 beside
]
ferries:
  - {name: Sund, route: [B4, B5, B6]}  # ferries 0 beside
labels:
  - {text: Moor, at: C3}  # labels 0 beside
  - {text: Heide, at: E4}  # labels 1 beside
special_runs:
  every: 4  # not too often
  table:
    - {roll: [1, 2, 3], name: Abroad, to: [Ostland]}  # table 0 beside
    - roll: [4, 5, 6]  # table 1 beside
      to:
        - Osthafen  # table 1 beside a place
        - B2
# The end
"""
CLIFFS = {"first": "A", "second": "C", "third": "E"}
OWNED = re.compile(r"# (\w+) (\d) ")


def reshaped(map, random):
    if random.random() < 0.4:
        return turn_sheet(map, find_territory(map), random.choice(list(Turn))).map
    margins = Margins(*(random.choice([-1, 0, 0, 1, 2]) for _ in range(4)))
    return resize(map, find_territory(map), margins).map


def edited(map, random):
    """Raises `EditError` where the editor would refuse."""
    land, name = find_territory(map), random.choice(["No", "a #b", "Neu", "1860"])
    at, to = random.choices(list(map.grid), k=2)
    area = rectangle(map.grid, at, to)
    sides = [Side.between(at, it) for it in map.grid.neighbours(at)][: random.randint(1, 4)]

    def one(items):
        if not items:
            raise EditError("There is none.")
        return random.randrange(len(items))

    edits = [
        *[lambda: reshaped(map, random)] * 5,
        *[lambda: Move(map, land, area).to(stay.sending(at, random.choice(sorted(area)))).map] * 3,
        lambda: take_off(map, land, [at]).map,
        lambda: paint_terrain(map, area, random.choice(".^~")),
        lambda: cities.place_city(map, at, name),
        lambda: cities.move_city(map, one(map.cities), at),
        lambda: rename_item(map, "cities", one(map.cities), name),
        lambda: remove_item(map, "cities", one(map.cities)),
        lambda: numbering.toggle_number(map, one(map.cities), random.choice([11, 12, 13])),
        lambda: rivers.draw_river(map, sides),
        lambda: rivers.erase_river(map, {it for it in map.river_sides if it.a in area}),
        lambda: lines.BARRIERS.draw(map, sides),
        lambda: lines.BARRIERS.erase(map, [map.barriers[one(map.barriers)]]),
        lambda: lines.BORDERS.erase(map, [map.borders[one(map.borders)]]),
        lambda: countries.paint_country(map, land, area, random.choice(["Ostland", name]))[0],
        lambda: rename_item(map, "countries", one(map.countries), name),
        lambda: countries.remove_country(map, land, one(map.countries)),
        lambda: rename_item(map, "ferries", one(map.ferries), name),
        lambda: ferries.FERRIES.without(map, one(map.ferries)),
        lambda: labels.place_label(map, at, name),
        lambda: remove_item(map, "labels", one(map.labels)),
        lambda: special_runs.set_dice(map, 2) if map.special_runs else map,
        lambda: special_runs.add_row(map),
    ]
    stay = Motion(map.layout, map.layout)
    return random.choice(edits)()


def items(map, key):
    return map.special_runs.table if key == "table" else getattr(map, key)


def origins(map):
    named = (*map.cities, *map.rivers, *map.countries, *map.ferries)
    return {(type(it), it.name): it.origin for it in named if it.name}


def without(map, key, place):
    """The text that is saved once this item is deleted."""
    if key == "table":
        return map_text(special_runs.remove_row(map, place))
    left = tuple(it for n, it in enumerate(items(map, key)) if n != place)
    return map_text(replace(map, **{key: left}))


randoms = st.integers(0, 2**32).map(Random)


@settings(max_examples=40)
@given(st.sampled_from(["\n", "\r\n"]), randoms)
def test_comments_stay_with_their_items_and_go_only_with_them(line_end, random):
    map = read_map(COMMENTED.replace("\n", line_end))
    for _ in range(random.randint(1, 6)):
        before = origins(map)
        with suppress(EditError):
            map = edited(map, random)
        # What lives on under its name must not forget where its comments are.
        assert all(before.get(name, origin) == origin for name, origin in origins(map).items())
    text = patched_text(map)
    saved = read_map(text)
    assert saved == map

    owners = {}
    for comment in re.findall("# .*", COMMENTED):
        places = [None]
        if owner := OWNED.match(comment):
            key, origin = owner[1], int(owner[2])
            places = [(key, n) for n, it in enumerate(items(map, key)) if it.origin == origin][:1]
            if key == "rivers" and not places and any(origin in it.absorbed for it in map.rivers):
                places, owner = [None], None
        assert text.count(comment + line_end) == len(places), comment
        if places and owner:
            owners.setdefault(places[0], []).append(comment)
    if owners:
        place = random.choice(list(owners))
        left = without(saved, *place)
        assert [it for it in owners[place] if it in left] == []


def test_rivers_that_are_joined_keep_the_comments_of_both():
    map = rename_item(read_map(COMMENTED), "rivers", 1, "Aa")
    assert len(map.rivers) == 1
    assert re.findall("# .*", map_text(map)) == re.findall("# .*", COMMENTED)


@settings(max_examples=40)
@given(randoms)
def test_a_sides_comment_follows_it_when_the_sheet_is_resized_turned_or_flipped(random):
    # Two labels on each cliff show where it has got to.
    marks = [(f"{n} cliff", f"{row}{column}") for n, row in CLIFFS.items() for column in (1, 2)]
    listed = "".join(f"  - {{text: {words}, at: {at}}}\n" for words, at in marks)
    map = read_map(COMMENTED.replace("labels:\n", "labels:\n" + listed))
    for _ in range(random.randint(1, 3)):
        with suppress(EditError):
            map = reshaped(map, random)
    beside = {words: side for side, words in re.findall(r"- (\S+)  # (\w+ cliff)", map_text(map))}
    ends = {words: [it.at for it in map.labels if it.text == words] for words, _ in marks}
    assert beside == {words: str(Side.between(*it)) for words, it in ends.items() if len(it) == 2}


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(random=randoms)
def test_any_edits_undone_give_the_first_map_back(qapp, workers, random):
    document = MapDocument(read_map(COMMENTED), None, workers)
    stack, seen = document.undo_stack, [read_map(COMMENTED)]
    for _ in range(12):
        if random.random() < 0.25:
            stack.undo()
            assert document.map == seen[stack.index()]
        else:
            document.edit("Edit", lambda map: edited(map, random))
            seen[stack.index() :] = [document.map]
    for index in [*range(stack.count() + 1), *reversed(range(stack.count()))]:
        stack.setIndex(index)
        assert document.map == seen[index]
    assert map_text(document.map) == COMMENTED
    assert not document.is_modified
