"""All checks of a map, in the order in which a designer would mend things."""

from dataclasses import replace

from dampfross.engine.checks.cities import check_cities
from dampfross.engine.checks.countries import check_countries, leaking_land
from dampfross.engine.checks.crossings import check_crossings
from dampfross.engine.checks.ferries import check_ferries
from dampfross.engine.checks.names import check_labels, check_names, check_naming
from dampfross.engine.checks.problem import Problem, Severity, error
from dampfross.engine.checks.sides import check_river_gaps, check_sides
from dampfross.engine.checks.special_runs import check_special_runs
from dampfross.engine.checks.starts import check_starts
from dampfross.engine.checks.terrain import check_size, check_terrain, is_sound
from dampfross.engine.map import PLAIN, Map
from dampfross.engine.messages import DampfrossError
from dampfross.engine.rules import Rules, rules_for


def check_map(map: Map, rules: Rules | None = None) -> list[Problem]:
    """Everything that is wrong with `map` under `rules` (by default its own), errors first.

    A map without errors can be played. What merely follows from another problem is left out.

    >>> [problem.code for problem in check_map(Map.blank("Sheet", 3, 3))]
    ['too-few-cities', 'missing-number', 'no-start-city']
    """
    problems = list(check_size(map))
    if problems:
        return problems
    try:
        rules = rules or rules_for(map)
    except DampfrossError as fault:
        problems.append(error(fault.message, ("rules",)))
        rules = Rules()
    problems += check_terrain(map)
    problems += check_names(map)
    problems += check_cities(map)
    problems += check_starts(map)
    problems += check_sides(map)
    problems += check_ferries(map)
    problems += check_crossings(map)
    problems += check_labels(map)
    problems += check_naming(map)
    problems += check_special_runs(map, rules)
    problems += _check_land(map, rules)
    problems += check_river_gaps(map)
    if map.naming:
        problems = [replace(it, names=map.names) for it in problems]
    return sorted(problems, key=lambda problem: problem.severity is not Severity.ERROR)


def _check_land(map: Map, rules: Rules) -> list[Problem]:
    """The checks that need the map surveyed. They alone need numpy."""
    from dampfross.engine.checks.reach import check_reach
    from dampfross.engine.rules.survey import Survey

    map = replace(map, terrains=tuple(filter(is_sound, map.terrains)))
    survey = Survey(map, rules)
    leak = leaking_land(map, survey.territory)
    problems = list(check_countries(map, survey.territory, leak))

    # Reach is judged as if the faults reported so far were mended, so that they count once.
    mended = replace(
        map,
        terrain=tuple(row.ljust(map.grid.columns, PLAIN.symbol) for row in map.terrain),
        countries=tuple(
            replace(country, at=tuple(seed for seed in country.at if seed not in leak))
            for country in map.countries
        ),
    )
    if mended != map:
        survey = Survey(mended, rules)
    return problems + list(check_reach(survey, excused=leak))
