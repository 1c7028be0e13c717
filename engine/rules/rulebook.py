"""The whole game in a page, as it is played on one map under one set of rules."""

from dampfross.engine.map import MOUNTAIN, Map
from dampfross.engine.messages import number, tr
from dampfross.engine.rules.sentences import cycle_in_words, payment_in_words, sentences
from dampfross.engine.rules.values import Rules


def rulebook(map: Map, rules: Rules) -> dict[str, list[str]]:
    """Sentences by their heading, in the order of play. What this map lacks is left out."""
    said, has_mountains = sentences(rules), MOUNTAIN.symbol in map.symbols

    def of(keys: str, applies: object = True) -> list[str]:
        return [said[it] for it in keys.split()] if applies else []

    def saying(words: str, applies: object = True) -> list[str]:
        return [words] if applies else []

    table = (
        map.special_runs
        if rules.runs.special and map.special_runs and map.special_runs.table
        else None
    )
    chapters = {
        tr("Building"): [
            tr(
                "First you draw track, from the middle of one hex to the next. Each such step is "
                "a link."
            ),
            *of("money.start build.dice build.rotate_first"),
            _first_link(map),
            *saying(_start_bonuses(map), any(it.start_bonus for it in map.start_cities)),
            *of("build.distinct_exits"),
            tr("From then on, build from any hex of your network. Water and barriers stop track."),
            *saying(tr("Points that you do not use are lost."), not rules.build.carry_over),
            *of("build.carry_over costs.plain"),
            *of("costs.slope costs.mountain", has_mountains),
            *of("costs.river", map.rivers),
            *of("build.max_link_cost"),
            tr("A city counts as plain."),
            *of("build.abroad", map.countries),
            *of("money.city_bonus money.later_bonus fees.junction fees.parallel_half"),
            tr("Within a city, neither costs anything."),
            *of("build.joint build.cities_left build.max_rounds"),
        ],
        tr("Ferries and crossings"): [
            *saying(tr("In your turn you may buy a ferry that your network touches."), map.ferries),
            *of(
                "ferry.price ferry.max_per_player ferry.distinct_ports ferry.fare ferry.handling",
                map.ferries,
            ),
            *saying(
                tr("The table of crossings says what each takes to build and to use."),
                map.crossings,
            ),
            *crossings_in_words(map),
        ],
        tr("Runs"): [
            tr(
                "Roll a red and a white die for the key number of the start, and again for the "
                "destination."
            ),
            *of("runs.deck runs.chain runs.min_distance"),
            *([cycle_in_words(rules.runs.special_runs(table.every))] if table else []),
            *of("runs.special", table),
            tr(
                "Each player names a route or passes. It must use some track of your own, which "
                "is free."
            ),
            *of("runs.order runs.entry_fee runs.fare runs.fare_cap runs.joint runs.dice"),
            tr("A train needs 1 point for each link."),
            *of("runs.climb", has_mountains),
            tr(
                "Of trains that arrive in the same round, the one with more points to spare is "
                "ahead."
            ),
            *of("runs.prizes runs.distance_per_unit runs.reinvest"),
        ],
        tr("Payments"): [payment_in_words(it) for it in rules.payments],
        tr("The end"): of("end.target end.runs"),
        tr("Our own rules"): [it.strip() for it in rules.notes.splitlines()],
    }
    tidy = {title: [it for it in dict.fromkeys(lines) if it] for title, lines in chapters.items()}
    return {title: lines for title, lines in tidy.items() if lines}


def _first_link(map: Map) -> str:
    if map.starts:
        return tr(
            "Your first link leaves a start city. The table of starts says how many may begin "
            "in each."
        )
    if starts := [it.name for it in map.cities if it.start]:
        return tr("Your first link leaves one of the start cities: {cities}.", cities=starts)
    return tr("Your first link leaves any city with a key number.")


def _start_bonuses(map: Map) -> str:
    bonuses = [
        f"{it.name} {number(it.start_bonus, 0, True)}" for it in map.start_cities if it.start_bonus
    ]
    return tr("With that link you get your start's bonus: {bonuses}.", bonuses=bonuses)


def crossings_in_words(map: Map) -> list[str]:
    """How this map's kinds of crossing are built and used."""
    lines = []
    if any(it.points for it in map.crossings):
        lines.append(
            tr(
                "To build a crossing, put in all of a turn's points from either end. The first to "
                "reach its points owns it and gets its fares; the others' points are lost."
            )
        )
    if not all(it.points for it in map.crossings):
        lines.append(tr("One without points is ready-built: anyone may build on from its far end."))
    if any(it.toll is not None or not it.points for it in map.crossings):
        lines.append(
            tr("While nobody owns it, any train may cross for its toll, paid to the bank.")
        )
    return lines
