"""`dampfross balance`"""

import random
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING, Any

from dampfross.editor.cli.arguments import (
    UsageError,
    check_output,
    number_between,
    refuse_foreign_ending,
    whole_number,
    whole_number_in,
)
from dampfross.editor.cli.terminal import (
    INTERRUPTED,
    Status,
    complain,
    progress_display,
    say,
    say_json,
)
from dampfross.engine.checks.starts import not_meant_for
from dampfross.engine.checks.wording import nearest
from dampfross.engine.files import load_board, load_rules, save_map
from dampfross.engine.map import Hex, Map
from dampfross.engine.map.areas import rectangle
from dampfross.engine.map.hexes import HexNameError
from dampfross.engine.messages import tr
from dampfross.engine.rules import PLAYER_COUNTS

if TYPE_CHECKING:
    from dampfross.engine.balance import Balancer, Scope

USAGE = "MAP -o MAP"
EXAMPLES = (
    "spain.yaml -o spain-fair.yaml",
    "spain.yaml --players 3,4,5 --seconds 600 -o spain-fair.yaml",
    "spain.yaml --allow numbers,towns --lock Madrid --lock A1:F12 -o spain-fair.yaml",
)
_LEVERS = "starts, numbers, towns, passes, crossings, bonuses"


def summary() -> str:
    return tr("find small changes that make a map's starts fair")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("map", metavar="MAP", help=tr("a path or a shipped name"))
    add("-o", "--output", metavar="MAP", required=True, help=tr("where the mended map goes"))
    add(
        "--players",
        type=_counts,
        metavar="N,N,...",
        help=tr("by default those that the map is meant for, or else 4"),
    )
    effort = parser.add_mutually_exclusive_group().add_argument
    effort(
        "--seconds",
        type=number_between(5, 86_400),
        metavar="S",
        help=tr("how long; the default is 180 for each number of players, up to 600"),
    )
    effort(
        "--games",
        type=whole_number,
        metavar="N",
        help=tr("play so many in place of a time; then a seed always gives the same mends"),
    )
    add("--allow", metavar="A,B,...", help=tr("what may change, of: {names}", names=_LEVERS))
    add(
        "--lock",
        action="append",
        default=[],
        metavar="PLACE",
        help=tr("leave a city, a hex or an area such as A1:F12 as it is; may be repeated"),
    )
    add("--rules", help=tr("a rules file or a preset's name"))
    add(
        "--seed",
        type=whole_number,
        default=random.randrange(1_000_000),
        metavar="S",
        help=tr("a number, from which the games are drawn"),
    )
    add(
        "--jobs",
        type=whole_number,
        metavar="N",
        help=tr("how many processes; by default one a core"),
    )


def run(options: Namespace) -> int:
    from dampfross.engine.balance import Balancer

    for name in "games", "jobs":
        if getattr(options, name) is not None and getattr(options, name) < 1:
            raise UsageError(tr("{option} must be at least 1.", option=f"--{name}"))
    board = load_board(options.map, load_rules(options.rules) if options.rules else None)
    scope = _scope(options, board.map)
    refuse_foreign_ending(options.output)
    check_output(options.output)
    for warning in filter(None, (not_meant_for(board.map, it) for it in scope.players)):
        complain(tr("Warning: {message}", message=warning))
    effort = {key: getattr(options, key) for key in ("seconds", "games", "seed", "jobs")}
    balancer = Balancer(board, scope, **effort)
    with progress_display() as show:
        balancer.run(lambda it: show(str(it), it.progress))
    if balancer.mends or not balancer.is_searching:
        save_map(balancer.mends[0].map if balancer.mends else board.map, options.output)
    if options.json:
        say_json(_data(balancer))
    else:
        _say(balancer, options.output)
    return INTERRUPTED if balancer.is_searching else Status.FINE


def _counts(text: str) -> tuple[int, ...]:
    return tuple(sorted(set(map(whole_number_in(PLAYER_COUNTS), text.split(",")))))


def _scope(options: Namespace, map: Map) -> "Scope":
    from dampfross.engine.balance import Lever, Scope
    from dampfross.engine.balance.scope import players_for

    names = (_LEVERS if options.allow is None else options.allow).lower().split(",")
    try:
        levers = frozenset(Lever(it.strip()) for it in names)
    except ValueError:
        raise UsageError(tr("--allow takes any of: {names}.", names=_LEVERS)) from None
    locked = frozenset(at for place in options.lock for at in _hexes(place, map))
    return Scope(options.players or players_for(map), levers, locked)


def _hexes(place: str, map: Map) -> frozenset[Hex]:
    cities = {it.name.casefold(): it for it in map.cities}
    if city := cities.get(place.strip().casefold()):
        return frozenset(city.hexes)
    try:
        corners = [Hex.parse(it.strip()) for it in place.split(":", 1)]
    except HexNameError:
        corners = []
    if corners and all(it in map.grid for it in corners):
        return rectangle(map.grid, corners[0], corners[-1])
    words = tr("“{place}” is no city, hex or area of this map.", place=place)
    likely = nearest(place, [it.name for it in map.cities])
    raise UsageError(f"{words} {tr('Did you mean “{name}”?', name=likely)}" if likely else words)


def _say(balancer: "Balancer", output: str) -> None:
    from dampfross.engine.balance.report import changes, figures, headline, verdict_on

    say(headline(balancer))
    say("\n" + tr("Your map"))
    for line in *figures(balancer, 0), *verdict_on(balancer, 0):
        say(f"  {line}")
    for variant, mend in enumerate(balancer.mends, 1):
        say(f"\n{variant}. {mend.means.words}")
        for change in changes(balancer.board.map, mend.map):
            say(f"  - {change.words}")
        for line in *figures(balancer, variant), *verdict_on(balancer, variant):
            say(f"  {line}")
    if balancer.mends:
        say("\n" + tr("The map with the first mend is in {file}.", file=output))
    elif not balancer.is_searching:
        say("\n" + tr("The map is in {file}, unchanged.", file=output))


def _data(balancer: "Balancer") -> dict[str, Any]:
    from dampfross.engine.balance.report import (
        changes,
        costs,
        headline,
        outcome,
        uneven_starts,
        win_rates,
    )

    def tested(variant: int) -> dict[str, Any]:
        rates = [
            {"players": players, "name": name, "games": results.games}
            | {"win_rate": it.value, "low": it.low, "high": it.high}
            for players, results in balancer.fresh.items()
            for name, it in win_rates(results, variant).items()
        ]
        return {"start_cities": rates, "uneven": uneven_starts(balancer, variant)}

    return {
        "outcome": outcome(balancer).value,
        "message": headline(balancer),
        "seed": balancer.seed,
        "seconds": round(balancer.elapsed, 1),
        "search_games": balancer.search.played,
        "before": tested(0),
        "mends": [
            {
                "means": mend.means.value,
                "changes": [it.words for it in changes(balancer.board.map, mend.map)],
                "costs": costs(balancer, variant),
                **tested(variant),
            }
            for variant, mend in enumerate(balancer.mends, 1)
        ],
    }
