"""The lab's results as JSON."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from dampfross.engine.bots import bot_label
from dampfross.engine.lab import Finding, Kind, Measure, Results, differences
from dampfross.engine.lab.measures import WINS
from dampfross.engine.lab.results import GameRef, VariantTally
from dampfross.engine.lab.statistics import Estimate

_WIN_LISTS = {"seats": Kind.SEAT, "start_cities": Kind.START, "bots": Kind.BOT}


def results_data(
    results: Results, found: Sequence[Finding], files: Mapping[GameRef, str]
) -> dict[str, Any]:
    """The first variant's figures stand at the top level."""
    experiment, variants = results.experiment, [_variant(it) for it in results.tallies]
    data = variants[0] | {
        "games_wanted": experiment.games,
        "seconds": round(results.seconds, 3),
        "seed": experiment.seed,
        "players": [bot_label(it) for it in experiment.bots],
        "starts_dealt": experiment.deal_starts,
        "findings": [_finding(it, results, files) for it in found],
    }
    if results.pairings:
        data["variants"] = variants
        data["differences"] = [
            {"variant": it.variant, **_figure(it.measure, it.estimate), "clear": it.clear}
            for it in differences(results)
        ]
    return data


def _variant(tally: VariantTally) -> dict[str, Any]:
    return {
        "name": tally.name,
        "map": tally.board.map.name,
        "rules": tally.board.rules.name,
        "games": tally.games,
        "finished": tally.finished,
        "unfinished": dict(tally.causes),
        **{
            key: [_win_rate(it, tally) for it in tally.measures(kind)]
            for key, kind in _WIN_LISTS.items()
        },
        "figures": [_figure(it, tally[it]) for it in tally.columns if it.kind not in WINS],
    }


def _win_rate(measure: Measure, tally: VariantTally) -> dict[str, Any]:
    rate = tally[measure]
    return {
        "name": measure.name,
        "games": round(tally.sums(measure).x / measure.unit),
        "win_rate": _known(rate.value),
        "low": rate.low,
        "high": rate.high,
    }


def _figure(measure: Measure, estimate: Estimate) -> dict[str, Any]:
    return {
        "measure": measure.kind.value,
        "name": measure.name,
        "value": _known(estimate.value),
        "low": _known(estimate.low),
        "high": _known(estimate.high),
    }


def _finding(finding: Finding, results: Results, files: Mapping[GameRef, str]) -> dict[str, Any]:
    return {
        "topic": finding.topic.value,
        "code": finding.message.code,
        "message": finding.words(results),
        "variant": finding.variant,
        "hexes": [str(at) for at in finding.hexes],
        "game": finding.game.number if finding.game else None,
        "file": files.get(finding.game) if finding.game else None,
    }


def _known(value: float) -> float | None:
    return None if math.isnan(value) else value
