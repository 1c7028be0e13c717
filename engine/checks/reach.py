"""Whether every numbered city can be linked: at all, and under these rules."""

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import replace

from dampfross.engine.checks.problem import Pointer, Problem, Severity, error, errors, warning
from dampfross.engine.checks.regions import Regions
from dampfross.engine.map import City, Hex, Map
from dampfross.engine.map.territory import place_title, row_hexes
from dampfross.engine.messages import Message, some
from dampfross.engine.rules.survey import Survey
from dampfross.engine.rules.values import joint_points


def check_reach(survey: Survey, excused: Container[Hex]) -> Iterator[Problem]:
    """Start cities on `excused` hexes have been reported already."""
    map = survey.map
    starts = [city for city in map.start_cities if map.is_land(city.at)]
    targets = [city for city in map.numbered_cities if map.is_land(city.at)]
    if not starts or not targets:
        return
    regions = Regions(survey)
    reported = {regions.of(city.at) for city in starts if any(at in excused for at in city.hexes)}
    main = _best_start(regions, starts, targets)
    beyond = _missed(regions, [main], targets)
    for region, cities in _by_region(regions, beyond).items():
        if region not in reported:
            reported.add(region)
            yield _unreachable(survey, main, cities)

    within = [city for city in targets if city not in beyond]
    for start in starts:
        if regions.of(start.at) not in reported and (missed := _missed(regions, [start], within)):
            reported.add(regions.of(start.at))
            message = Message(
                "unreachable-city",
                "No track or ferry leads from the start city {start} to {cities}. "
                "Open a way, add a ferry or a crossing, or choose another start city.",
                start=start.name,
                cities=some([city.name for city in missed], 4),
            )
            yield error(message, _pointer(map, start), (it.at for it in [start, *missed]))
    beyond_rules = list(_beyond_the_rules(survey, starts, within))
    yield from beyond_rules
    if not (reported or errors(beyond_rules)):
        yield from _stuck_starts(survey, starts)
        yield from _special_rows(survey, regions, starts)


def _stuck_starts(survey: Survey, starts: list[City]) -> Iterator[Problem]:
    stuck = [city for city in starts if not survey.can_begin_in(city)]
    for city in stuck:
        message = Message(
            "no-way-out",
            "Nobody can begin in {city}: no link that one roll pays for leads out of it, and a "
            "ferry is sold only to a player with track. Put land beside it, or choose another "
            "start city.",
            city=city.name,
        )
        has_places = any(city.name in places for places in survey.map.starts.values())
        report = error if stuck == starts or has_places else warning
        yield report(message, _pointer(survey.map, city), [city.at])


def _special_rows(survey: Survey, regions: Regions, starts: list[City]) -> Iterator[Problem]:
    map = survey.map
    if not (survey.rules.runs.special and map.special_runs):
        return
    reached = set().union(*(regions.reached_from(start) for start in starts))
    for index, row in enumerate(map.special_runs.table):
        places = list(filter(map.is_on_board, row_hexes(map, survey.territory, row)))
        if (
            not places
            and (hills := row_hexes(map, survey.territory, replace(row, lowland=False)))
            and row.lowland
        ):
            message = Message(
                "no-lowland",
                "Row {row} of the special runs leads to lowland only, but {places} has none, so "
                "that run never comes.",
                places=some([place_title(map, it) for it in row.to], 4),
                row=index + 1,
            )
            yield warning(message, ("special_runs", "table", index, "lowland"), hills)
        if places and not any(regions.of(at) in reached for at in places):
            message = Message(
                "unreachable-row",
                "No track or ferry can reach {places}, so the special run in row {row} never "
                "comes. Allow building abroad, add a ferry, or name another place.",
                places=some([place_title(map, it) for it in row.to], 4),
                row=index + 1,
            )
            yield warning(message, ("special_runs", "table", index), places)


def _unreachable(survey: Survey, start: City, cities: list[City]) -> Problem:
    if country := survey.territory.get(cities[0].at):
        message = Message(
            "unreachable-city",
            "{city} lies in {country}, where no track from {start} may go. "
            "Take its numbers away, move the border, run a ferry to it, or allow building abroad.",
            city=cities[0].name,
            country=country,
            start=start.name,
        )
    else:
        message = Message(
            "unreachable-city",
            "{cities} cannot be reached from the start city {start}: water, a border or a barrier "
            "is in the way. Open a way, or add a ferry or a crossing.",
            cities=some([city.name for city in cities]),
            start=start.name,
        )
    return error(message, _pointer(survey.map, cities[0]), (city.at for city in cities))


def _beyond_the_rules(survey: Survey, starts: list[City], targets: list[City]) -> Iterator[Problem]:
    """Cities that the ferry limits or the dice keep every player from.

    That is an error if it keeps the building phase from reaching its end, and otherwise a warning.
    """
    build, limits = survey.rules.build, survey.rules.ferry
    best = build.most_points
    alone = Regions(survey, best, limits)
    main = _best_start(alone, starts, targets)
    missed = _missed(alone, [main], targets)
    if not missed:
        return
    jointly = max(joint_points(2 * build.dice.best), best)
    together = Regions(survey, jointly, limits) if build.joint else alone
    # A first link is built alone, so nobody begins in a city that has no affordable way out.
    never = _missed(together, [it for it in starts if survey.can_begin_in(it)], targets)
    stalls = len(never) > build.cities_left and build.max_rounds is None
    no_ferry = _missed(Regions(survey, None, limits), [main], missed)
    too_dear = _missed(together, [main], missed) if survey.can_begin_in(main) else missed

    for cities in _by_region(alone, missed).values():
        names = some([city.name for city in cities])
        if cities[0] in no_ferry:
            message = Message(
                "ferry-limit",
                "To get from {start} to {cities}, a player needs more ferries than the rules "
                "allow. Raise the limits on ferries, or open another way.",
                start=main.name,
                cities=names,
            )
        elif cities[0] in too_dear:
            message = Message(
                "link-too-dear",
                "Every way from {start} to {cities} has a link that costs more than the best "
                "roll, {best}. Open a pass, or change the dice or the costs.",
                start=main.name,
                cities=names,
                best=best,
            )
        else:
            message = Message(
                "link-too-dear",
                "Every way from {start} to {cities} has a link that costs more than the best "
                "roll, {best}, so only two players together can build it. Open a pass, or change "
                "the dice or the costs.",
                start=main.name,
                cities=names,
                best=best,
            )
        problem = warning(message, _pointer(survey.map, cities[0]), (it.at for it in cities))
        fatal = stalls and cities[0] in never
        yield replace(problem, severity=Severity.ERROR) if fatal else problem


def _missed(regions: Regions, starts: list[City], targets: list[City]) -> list[City]:
    """The targets that none of the starts reaches."""
    reached = set().union(*(regions.reached_from(start) for start in starts))
    return [city for city in targets if regions.misses(reached, city)]


def _best_start(regions: Regions, starts: list[City], targets: list[City]) -> City:
    """The start that reaches most cities. The others are the ones that are cut off."""
    one_each = [cities[0] for cities in _by_region(regions, starts).values()]
    sizes = {region: len(cities) for region, cities in _by_region(regions, targets).items()}
    return max(one_each, key=lambda it: sum(sizes.get(r, 0) for r in regions.reached_from(it)))


def _by_region(regions: Regions, cities: list[City]) -> dict[int, list[City]]:
    groups = defaultdict(list)
    for city in cities:
        groups[regions.of(city.at)].append(city)
    return groups


def _pointer(map: Map, city: City) -> Pointer:
    return "cities", map.cities.index(city)
