"""Changes to the rules that a map brings with it."""

from dataclasses import replace

from dampfross.engine.map import Map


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
