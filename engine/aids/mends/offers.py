"""Which mends answer which problem."""

from collections.abc import Callable, Iterable

from dampfross.engine.aids.mends import (
    cities,
    countries,
    crossings,
    ferries,
    sheet,
    sides,
    special_runs,
    starts,
)
from dampfross.engine.aids.mends.mend import Mend, Offer
from dampfross.engine.checks import Problem, check_map
from dampfross.engine.map import Map
from dampfross.engine.messages import Message

_OFFERS: dict[tuple[str, str], Callable[[Map, Problem], Iterable[Offer]]] = {
    ("terrain", "ragged-terrain"): sheet.even_rows,
    ("terrain", "unknown-terrain"): sheet.make_plain,
    ("terrains", "bad-terrain"): sheet.repair_terrain,
    ("terrains", "duplicate-symbol"): sheet.repair_terrain,
    ("terrains", "duplicate-name"): sheet.rename,
    ("labels", "off-map"): sheet.fetch_label,
    ("cities", "duplicate-name"): sheet.rename,
    ("cities", "missing-name"): sheet.rename,
    ("cities", "off-map"): cities.move,
    ("cities", "city-on-water"): cities.move,
    ("cities", "shared-hex"): cities.move,
    ("cities", "cities-too-close"): cities.move,
    ("cities", "bad-number"): cities.take_number,
    ("cities", "duplicate-number"): cities.keep_number,
    ("cities", "missing-number"): cities.hand_out,
    ("cities", "too-few-cities"): cities.hand_out,
    ("cities", "no-start-city"): cities.mark_starts,
    ("cities", "unreachable-city"): cities.reach,
    ("cities", "no-way-out"): cities.move_start,
    ("cities", "ferry-limit"): ferries.lift_limits,
    ("cities", "link-too-dear"): sheet.cap_links,
    ("cities", "city-apart"): cities.join_hexes,
    ("cities", "idle-start-bonus"): starts.idle_bonus,
    ("shared_numbers", "bad-number"): cities.unshare,
    ("starts", "bad-starts"): starts.repair_list,
    ("starts", "unknown-place"): starts.repair_list,
    ("starts", "not-a-start"): starts.repair_list,
    ("naming", "bad-naming"): sheet.repair_naming,
    ("naming", "repeated-names"): sheet.repair_naming,
    ("rivers", "off-map"): sides.delete,
    ("rivers", "not-adjacent"): sides.delete,
    ("rivers", "river-gap"): sides.join_river,
    ("borders", "off-map"): sides.delete,
    ("borders", "not-adjacent"): sides.delete,
    ("barriers", "off-map"): sides.delete,
    ("barriers", "not-adjacent"): sides.delete,
    ("countries", "duplicate-name"): countries.unite,
    ("countries", "off-map"): countries.move_mark,
    ("countries", "landless-country"): countries.move_mark,
    ("countries", "open-border"): countries.keep_starts_home,
    ("countries", "country-overlap"): sides.close_border,
    ("ferries", "duplicate-name"): sheet.rename,
    ("ferries", "missing-name"): sheet.rename,
    ("ferries", "off-map"): ferries.repair,
    ("ferries", "bad-ferry"): ferries.repair,
    ("crossings", "duplicate-name"): sheet.rename,
    ("crossings", "missing-name"): sheet.rename,
    ("crossings", "off-map"): crossings.repair,
    ("crossings", "bad-crossing"): crossings.repair,
    ("crossings", "idle-fare"): crossings.idle_fare,
    ("special_runs", "no-lowland"): special_runs.allow_mountains,
    ("special_runs", "incomplete-table"): special_runs.repair_table,
    ("special_runs", "unknown-place"): special_runs.repair_place,
    ("special_runs", "off-map"): special_runs.repair_place,
    ("special_runs", "unreachable-row"): special_runs.open_row,
    ("rules", "no-special-table"): special_runs.switch_off,
}
"""By the list that a problem points into, and its code."""


def mends_for(map: Map, problem: Problem) -> list[Mend]:
    """The mends of one of this map's problems; none where the designer must decide.

    >>> from dampfross.engine.checks import check_map
    >>> map = Map("Typed", (".x.",))
    >>> [mend] = mends_for(map, check_map(map)[0])
    >>> str(mend.title), mend.apply().terrain
    ('Make it plain', ('...',))
    """
    offer = _OFFERS.get((str(problem.pointer[0]), problem.code)) if problem.pointer else None
    offers = offer(map, problem) if offer else ()
    return [Mend(title, map, problem, attempts) for title, attempts in offers]


def mended(map: Map, fault: Message, title: Message) -> Map | None:
    """Apply the mend of this title, for a worker. None if the map has that problem no more."""
    problems = (it for it in check_map(map) if it.message == fault)
    mends = (mend for it in problems for mend in mends_for(map, it) if mend.title == title)
    return next((mend.apply() for mend in mends), None)
