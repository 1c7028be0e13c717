"""Changes to the rules that a map brings with it."""

from dataclasses import replace

from dampfross.engine.map import Map
from dampfross.engine.map.kinds import special_runs
from dampfross.engine.messages import DampfrossError
from dampfross.engine.rules import Rules, rules_for


def own_rules(map: Map) -> Rules:
    """The standard ones, if the map's changes are too wrong to be read."""
    try:
        return rules_for(map)
    except DampfrossError:
        return Rules()


def with_rules(map: Map, group: str, **changes: object) -> Map:
    """A change to None takes the map's own value out, so that the default holds."""
    values = {**map.rules.get(group, {}), **changes}
    values = {key: it for key, it in values.items() if it is not None or key not in changes}
    rules = {**map.rules, group: values}
    return replace(map, rules={key: it for key, it in rules.items() if it or key != group})


def plays_special_runs(map: Map) -> bool:
    return bool(map.rules.get("runs", {}).get("special"))


def switch_special_runs(map: Map, on: bool) -> Map:
    return with_rules(map, "runs", special=on or None)


def allows_building_abroad(map: Map) -> bool:
    return bool(map.rules.get("build", {}).get("abroad"))


def runs_lead_to(map: Map, country: str) -> bool:
    """Under the map's own rules."""
    switched_on = plays_special_runs(map) and allows_building_abroad(map)
    return switched_on and _is_in_table(map, country)


def lead_runs_to(map: Map, country: str) -> Map:
    """Let track be built abroad, and special runs lead to this country."""
    map = switch_special_runs(with_rules(map, "build", abroad=True), True)
    return map if _is_in_table(map, country) else _with_row_for(map, country)


def _is_in_table(map: Map, country: str) -> bool:
    return bool(map.special_runs and any(country in row.to for row in map.special_runs.table))


def _with_row_for(map: Map, country: str) -> Map:
    """It gets the free rolls, or else half of the most that a row has, or else shares a row."""
    table, dice = (map.special_runs.table, map.special_runs.dice) if map.special_runs else ((), 1)
    taken = [special_runs.rolls_of(row, dice) for row in table]
    most = max(taken, key=len, default=[])
    free = [it for it in special_runs.all_rolls(dice) if not any(it in rolls for rolls in taken)]
    rolls = free or most[(len(most) + 1) // 2 :]
    if not rolls:
        shortest = min(range(len(table)), key=lambda index: len(table[index].to))
        return special_runs.add_place(map, shortest, country)
    row, map = len(table), special_runs.add_row(map)
    for roll in rolls[1:] if free else rolls:  # A new row comes with the first free roll.
        map = special_runs.toggle_roll(map, row, roll)
    return special_runs.add_place(special_runs.name_row(map, row, country), row, country)
