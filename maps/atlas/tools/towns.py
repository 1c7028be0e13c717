"""Towns: where they are, what they are called, and how much a railway map needs them."""

import re
from collections import Counter, defaultdict
from functools import cache
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.spatial import cKDTree

from dampfross.engine.geo.atlas import PER_DEGREE
from dampfross.engine.geo.globe import to_cartesian
from dampfross.maps.atlas.tools.places import Unit
from dampfross.maps.atlas.tools.sources import Datasets, Record

_LATIN = re.compile("[ -\u024f\u1e00-\u1eff\u2018\u2019]+")
_SPOKEN_IN = {("CH", it): "fr" for it in ("GE", "VD", "NE", "JU", "FR", "VS")} | {
    ("CH", "TI"): "it",
    ("BE", "WAL"): "fr",
    ("BE", "BRU"): "fr",
    ("CA", "10"): "fr",
}
_USUAL_NAMES = {"New York City": "New York", "Washington, D.C.": "Washington"}
_NOT_IN_USE = {"Königsberg": "Kaliningrad"}
_TITLE = re.compile("^(Gemeng|Kota|Kabupaten|Provinz) |-shi$")
_HONORIFIC = re.compile(r"^(.*Hansestadt|Schliemannstadt|\w*[Ss]ee(heil)?bad|Heilbad|Stadt) ")
_MOST_IF_UNKNOWN = 15_000
"""A place with more people and no second name is mostly a village with its district's count."""
_CATCHMENT_KM = 20
_HARDLY_KNOWN = 4
"""Names abroad."""
_SUBURB_KM = 0.022
"""Times the root of a town's people: 7 km for 100,000."""
_SHARP_S = re.compile(r"(?<=[Gg]ro)ss|(?<=ei|ie)ss|(?<=[Ss]tra)ss")
_MATCH_KM = 15
_NO_CODE = "-99"
_PORT_DEGREES = 0.06
_BORDER_DEGREES = 0.04


def town_table(
    sources: Datasets,
    units: list[Unit],
    shapes: list[shapely.Geometry],
    land: list[shapely.Polygon],
) -> tuple[dict[str, NDArray[Any]], list[str]]:
    """The columns of numbers, and for each town its names: local, English and German."""
    towns = sorted(sources.geonames("cities500").values(), key=lambda it: it["geonameid"])
    longitude, latitude = (np.array([it[key] for it in towns]) for key in ("longitude", "latitude"))
    points = shapely.points(longitude, latitude)
    coast = shapely.get_coordinates(shapely.segmentize(shapely.boundary(land), 0.02))
    to_coast, _ = cKDTree(coast).query(np.c_[longitude, latitude], distance_upper_bound=1)
    spots = to_cartesian(longitude, latitude)
    columns = {
        "longitude": np.round(longitude * PER_DEGREE),
        "latitude": np.round(latitude * PER_DEGREE),
        "unit": _units(towns, points, units, shapes),
        "standing": np.round(10 * _importance(sources, towns, spots)),
        "size": np.round(10 * np.log(_people(towns))),
        "suburb": _suburbs(towns, spots),
        "port": to_coast < _PORT_DEGREES,
    }
    order = np.lexsort((columns["latitude"], columns["unit"]))
    order = order[columns["unit"][order] >= 0]
    names = _names(sources, towns)
    return {key: it[order] for key, it in columns.items()}, [names[it] for it in order]


def _units(
    towns: list[Record], points: NDArray[Any], units: list[Unit], shapes: list[shapely.Geometry]
) -> NDArray[np.int64]:
    """Coasts and borders are a little off, so a town may belong to a unit that is merely near."""
    found = np.full(len(towns), -1)
    unit, town = shapely.STRtree(points).query(shapes, "contains")
    found[town] = unit
    tree = shapely.STRtree(shapes)
    for index, it in enumerate(towns):
        if found[index] < 0 or units[found[index]].code not in (it["countrycode"], _NO_CODE):
            near = sorted(tree.query(points[index].buffer(0.15, 2), "intersects"))
            own = [unit for unit in near if units[unit].code == it["countrycode"]]
            if choice := own or (near if found[index] < 0 else []):
                found[index] = min(choice, key=lambda unit: shapes[unit].distance(points[index]))
    # The same goes for the borders of states, which are known by most of their towns.
    states = defaultdict[int, Counter[tuple[str, str]]](Counter)
    for unit, it in zip(found.tolist(), towns, strict=True):
        states[unit][it["countrycode"], it["admin1code"]] += 1
    usual = {unit: it.most_common(1)[0][0] for unit, it in states.items()}
    for index, it in enumerate(towns):
        state, unit = (it["countrycode"], it["admin1code"]), found[index]
        if unit >= 0 and states[unit][state] < 0.1 * states[unit].total():
            near = sorted(tree.query(points[index], "dwithin", _BORDER_DEGREES))
            found[index] = next((unit for unit in near if usual.get(unit) == state), unit)
    return found


def _people(towns: list[Record]) -> NDArray[np.float64]:
    people = np.maximum([it["population"] for it in towns], 200).astype(float)
    is_unknown = np.array([len(it["alternatenames"]) <= 1 for it in towns])
    return np.where(is_unknown, np.minimum(people, _MOST_IF_UNKNOWN), people)


def _suburbs(towns: list[Record], spots: NDArray[Any]) -> NDArray[np.bool_]:
    """Near a much larger town, and either also called by its name or hardly known abroad."""
    people, tree, found = _people(towns), cKDTree(spots), np.zeros(len(towns), bool)
    known = np.array([len(it["alternatenames"]) for it in towns])
    for city in np.flatnonzero((people >= 20_000) & (known > _HARDLY_KNOWN)).tolist():
        own = "|".join(
            re.escape(it)
            for it in {towns[city]["name"], *towns[city]["alternatenames"]}
            if len(it) > 3
        )
        reach = min(_SUBURB_KM * people[city] ** 0.5, _CATCHMENT_KM)
        prefixed = re.compile(f"({own})[- ]")
        for town in tree.query_ball_point(spots[city], reach):
            if (
                3 * people[town] < people[city]
                and towns[town]["admin1code"] == towns[city]["admin1code"]
            ):
                names = towns[town]["name"], *towns[town]["alternatenames"]
                is_inner = np.linalg.norm(spots[town] - spots[city]) < reach / 2
                limit = 2 * _HARDLY_KNOWN if is_inner else _HARDLY_KNOWN
                found[town] |= known[town] <= limit or any(map(prefixed.match, names))
    return found


def _importance(sources: Datasets, towns: list[Record], spots: NDArray[Any]) -> NDArray[np.float64]:
    """The logarithm of people times fame. Fame is the number of names that a town has abroad.

    A city gains from the towns around it, and from the rank that Natural Earth gives it.
    Its boroughs, which GeoNames lists as towns, lose.
    """
    people = _people(towns)
    fame = np.log([len(it["alternatenames"]) + 4 for it in towns])
    capitals = {(code, it["capital"]) for code, it in sources.geonames("countries").items()}
    capital = np.array([(it["countrycode"], it["name"]) in capitals for it in towns])
    fame += 0.7 * (capital & (people > 5000))
    tree, renown = cKDTree(spots), fame
    ranked = _ranked_towns(sources, towns, tree, np.log(people) + renown)
    for town, record in ranked.items():
        renown[town] += 0.4 + 0.2 * (10 - max(record["scalerank"], 2))
        people[town] *= np.clip(record["pop_max"] / people[town], 1, 6) ** 0.5
    alone, total = np.log(people) + renown, people.copy()
    served, borough = np.zeros((2, len(towns)), bool)
    for city in np.argsort(-alone, kind="stable"):
        if people[city] < 20_000 or borough[city]:
            continue
        within = np.array(tree.query_ball_point(spots[city], 0.008 * people[city] ** 0.5))
        borough[within[alone[within] < alone[city] - 1]] = True
        if not served[city]:
            served[city] = True
            around = np.array(tree.query_ball_point(spots[city], _CATCHMENT_KM))
            total[city] += people[around[~served[around]]].sum() / 2
            served[around] = True
    importance: NDArray[np.float64] = np.log(np.minimum(total, 1.5 * people)) + renown
    importance -= 2 * borough
    return importance


def _ranked_towns(
    sources: Datasets, towns: list[Record], tree: cKDTree, importance: NDArray[np.float64]
) -> dict[int, Record]:
    """Natural Earth's cities, by the greatest town nearby that bears the name, or else any."""
    ranked: dict[int, Record] = {}
    for record, point in sources.features("magics/10m/ne_10m_populated_places_simple"):
        near = tree.query_ball_point(to_cartesian(point.x, point.y), _MATCH_KM, return_sorted=True)
        name = record["nameascii"]
        called = [it for it in near if name in (towns[it]["name"], *towns[it]["alternatenames"])]
        if near:
            town = max(called or near, key=importance.__getitem__)
            if town not in ranked or record["scalerank"] < ranked[town]["scalerank"]:
                ranked[town] = record
    return ranked


def _names(sources: Datasets, towns: list[Record]) -> list[str]:
    spoken, catalogue = sources.languages(), cache(sources.catalogue)

    def name_in(language: str, town: Record) -> str:
        key = str(town["geonameid"])
        name = catalogue(language).gettext(key)
        if name == key or not _LATIN.fullmatch(name):
            return ""
        # As in "Baden AG", the catalogues add to a name what a map has no need of.
        wordy = name.startswith(f"{town['name']} ") or name.endswith(f" {town['name']}")
        return town["name"] if wordy else _NOT_IN_USE.get(name, _TITLE.sub("", name))

    lines = []
    for town in towns:
        code = town["countrycode"]
        chief = _SPOKEN_IN.get((code, town["admin1code"]), spoken.get(code, ["en"])[0])
        english, german = name_in("en", town) or town["name"], name_in("de", town)
        # GeoNames' own name is the local one, unless it is the English or the German one.
        borrowed = town["name"] == english or (town["name"] == german and chief != "en")
        local = (name_in(chief, town) if borrowed else "") or town["name"]
        if code in ("DE", "AT"):
            local, german = (_with_sharp_s(it, town) for it in (local, german))
        local, english, german = map(_short, (local, english, german or local))
        others = (name if name != local else "" for name in (english, german))
        lines.append("\t".join([local, *others]).rstrip("\t"))
    return lines


def _with_sharp_s(name: str, town: Record) -> str:
    """GeoNames often has “ss” for it, and the right spelling among the other names."""
    sharp = _SHARP_S.sub("ß", name)
    return sharp if sharp in town["alternatenames"] or name.startswith("Gross") else name


def _short(name: str) -> str:
    name = _HONORIFIC.sub("", _USUAL_NAMES.get(name, name))
    return " ".join(re.split(r" \(| ?/ ?|, ", name)[0].split()) or name
