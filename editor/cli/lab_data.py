"""The lab's results as JSON."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from dampfross.engine.bots import bot_label
from dampfross.engine.lab import Finding, Kind, Measure, Results, differences
from dampfross.engine.lab.advice import advice_on
from dampfross.engine.lab.measures import WINS
from dampfross.engine.lab.overview import caveats
from dampfross.engine.lab.quality import quality_of
from dampfross.engine.lab.results import GameRef, VariantTally
from dampfross.engine.lab.rule_effects import effect_of
from dampfross.engine.lab.statistics import Estimate
from dampfross.engine.lab.temperaments import by_temperament
from dampfross.engine.messages import Message

_WIN_LISTS = {"seats": Kind.SEAT, "bots": Kind.BOT, "temperaments": Kind.TEMPERAMENT}


def results_data(
    results: Results, found: Sequence[Finding], files: Mapping[GameRef, str]
) -> dict[str, Any]:
    """The figures of the first variant, not counting earlier results, stand at the top level."""
    experiment, variants = results.experiment, [_variant(it) for it in results.tallies]
    data = variants[-len(results.own.tallies)] | {
        "games_wanted": experiment.games,
        "seconds": round(results.seconds, 3),
        "seed": experiment.seed,
        "players": [bot_label(it) for it in experiment.bots],
        "starts_dealt": experiment.deal_starts,
        "caveats": [_message(it) for it in caveats(results)],
        "findings": [
            _finding(it, results, files) | {"advice": advice or None}
            for it, advice in zip(found, advice_on(found, results), strict=True)
        ],
    }
    if results.pairings:
        data["variants"] = variants
        differing, later = differences(results), range(1, len(variants))
        data["effects"] = [_message(effect_of(it, differing, results)) for it in later]
        data["differences"] = [
            {"variant": it.variant, **_figure(it.measure, it.estimate), "clear": it.clear}
            for it in differing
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
        "start_cities": [_start(it, tally) for it in tally.measures(Kind.START)],
        **{
            key: [_win_rate(it, tally) for it in tally.measures(kind)]
            for key, kind in _WIN_LISTS.items()
        },
        "figures": [_figure(it, tally[it]) for it in tally.columns if it.kind not in WINS],
        "quality": [_message(it) for it in quality_of(tally)],
    }


def _message(message: Message) -> dict[str, str]:
    return {"code": message.code, "message": str(message)}


def _start(start: Measure, tally: VariantTally) -> dict[str, Any]:
    measures = by_temperament(tally, start.name)
    rates = [_win_rate(it, tally) | {"name": key} for key, it in measures.items()]
    return _win_rate(start, tally) | {"temperaments": rates}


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
