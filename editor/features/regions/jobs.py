"""What the dialogs ask of the worker processes.

The window loads this module too, so the atlas and its libraries are imported only within the jobs.
"""

from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from dampfross.engine import geo
from dampfross.engine.checks import sound_territory
from dampfross.engine.checks.wording import brief
from dampfross.engine.geo.request import LANGUAGES, Draft, RealCity, RegionRequest, check_request
from dampfross.engine.geo.spelling import folded, spellings
from dampfross.engine.map import City, Map, Territory
from dampfross.engine.map.editing import EditError
from dampfross.engine.messages import Message
from dampfross.engine.messages import language as spoken

if TYPE_CHECKING:
    from dampfross.engine.geo.globe import Floats

_SUGGESTIONS = 8
_LANDMARKS = 2500


class Suggestion(NamedTuple):
    label: str
    line: str
    """What the field holds once this is taken."""


class Suggestions(NamedTuple):
    choices: list[Suggestion]
    known: bool = False
    """Whether what was typed will do as it stands."""


class World(NamedTuple):
    outlines: "list[Floats]"
    towns: list[RealCity]
    """To find one's way by, the greatest first."""


class DraftResult(NamedTuple):
    draft: Draft
    territory: Territory
    names: dict[str, str]
    """What the draft calls each pinned or excluded town. Those of other regions are missing."""


class CityMatch(NamedTuple):
    """A real city, as it would stand on the map, or why it cannot."""

    name: str
    city: City | None
    refusal: Message | None = None


class CityMatches(NamedTuple):
    found: list[CityMatch]
    remark: Message | None = None
    """With one, none that was found is likely to be what was meant."""


def bare_world() -> World:
    """It comes sooner than the one with towns."""
    return World(geo.world_outlines(), [])


def world() -> World:
    from dampfross.engine.geo import lookups

    return World(geo.world_outlines(), lookups.great_towns(_LANDMARKS))


def place_at(longitude: float, latitude: float) -> str | None:
    from dampfross.engine.geo import lookups

    return lookups.place_at(longitude, latitude, spoken())


@cache
def warm_up() -> None:
    """Read the atlas while the user is still typing."""
    geo.draft_map(RegionRequest(("Luxembourg",), size=200, cities=9))


def places_for(line: str) -> Suggestions:
    """For the last name in the line."""
    from dampfross.engine.geo import lookups

    names = lookups.split_places(line)
    if not names or not line.rstrip().endswith(names[-1]):
        return Suggestions([], True)
    last, known = names[-1], lookups.place_called(names[-1])
    labels = geo.suggest_places(last, _SUGGESTIONS)
    if known:
        longer = (it for it in labels if folded(it).startswith(folded(last)))
        labels = [it for it in longer if lookups.place_called(it) is not known]
    before = line.rstrip().removesuffix(last)
    return Suggestions([Suggestion(it, before + it) for it in labels], bool(known))


def towns_for(line: str, request: RegionRequest, typed: str) -> Suggestions:
    from dampfross.engine.geo import lookups

    names = lookups.suggest_towns(_with_places(line, request), typed, _SUGGESTIONS)
    return Suggestions([Suggestion(it, it) for it in names])


def preview(line: str, request: RegionRequest) -> DraftResult:
    """`line` names the places. Choices about the towns of another region are passed over."""
    from dampfross.engine.geo import lookups

    request = _with_places(line, request)
    names = lookups.home_names(request, request.pinned + request.excluded)
    own = {it.name for it in (*request.own_cities, *request.geography.towns)}
    names |= {it: it for it in request.pinned + request.excluded if it.split(" (")[0] in own}
    pinned, excluded = (
        tuple(it for it in towns if it in names) for towns in (request.pinned, request.excluded)
    )
    draft = geo.draft_map(replace(request, pinned=pinned, excluded=excluded))
    return DraftResult(draft, sound_territory(draft.map) or {}, names)


def real_cities(map: Map, typed: str, language: str) -> CityMatches:
    from dampfross.engine.geo import lookups

    versions = {it: geo.find_real_cities(map, typed, it, _SUGGESTIONS) for it in LANGUAGES}
    found = versions[language]
    names = [{it.name for it in town} for town in zip(*versions.values(), strict=True)]
    candidates = [_match(map, *it) for it in zip(found, names, strict=True)]
    known = lookups.well_known_town(typed)
    if found and (_is_called(names[0], typed) or (known and known[1:] == found[0][1:])):
        return CityMatches(candidates)
    if known:
        remark = Message("off-the-board", "{city} lies off the board.", city=brief(typed))
    else:
        remark = Message(
            "unknown-town",
            "The atlas has no town called “{name}” on this board.",
            name=brief(typed),
        )
    return CityMatches(candidates, remark)


def _with_places(line: str, request: RegionRequest) -> RegionRequest:
    from dampfross.engine.geo import lookups

    request = replace(request, places=tuple(lookups.split_places(line)))
    check_request(request)
    return request


def _is_called(names: set[str], typed: str) -> bool:
    return any(it.startswith(folded(typed)) for it in spellings(names))


def _match(map: Map, city: RealCity, names: set[str]) -> CityMatch:
    """`names` are the city's in every language."""
    if there := next((it for it in map.cities if it.name in names), None):
        refusal = Message(
            "city-there", "{city} is on the board already, at {hex}.", city=there.name, hex=there.at
        )
        return CityMatch(city.name, None, refusal)
    try:
        return CityMatch(city.name, geo.add_real_city(map, city).cities[-1])
    except EditError as fault:
        return CityMatch(city.name, None, fault.message)
