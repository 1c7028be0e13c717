"""From the lab's results to a file that needs no other.

It has sums in place of games, so its size hardly grows with their number. The games that findings
point to are kept move by move, since the bots of a later version would play them otherwise.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from dampfross.engine.bots import bot_label
from dampfross.engine.files.disk import StrPath, write_text
from dampfross.engine.files.map_files import map_data
from dampfross.engine.files.reading import read
from dampfross.engine.files.schemas import format_name
from dampfross.engine.files.yaml.writing import Fields, Writer
from dampfross.engine.game import GameRecord
from dampfross.engine.lab.analysis import findings
from dampfross.engine.lab.measures import HISTOGRAMS, Kind, Measure
from dampfross.engine.lab.results import GameRef, Results, game_records, wanted_games
from dampfross.engine.lab.results_reading import results_of
from dampfross.engine.map.kinds.codecs import nfc
from dampfross.engine.messages import Message
from dampfross.engine.rules.merging import rules_in_full


def save_results(results: Results, path: StrPath) -> None:
    """Replace the file in one step. Raises `DampfrossError`, leaving the old file whole.

    Of a comparison with earlier results, only the later ones are saved.
    """
    results = results.own
    write_text(
        path, results_text(results, game_records(results.experiment, games_to_keep(results)))
    )


def games_to_keep(results: Results) -> dict[GameRef, GameRecord | None]:
    """As `wanted_games` gives them: those of the findings, and one of typical length."""
    typical = (
        GameRef(it.typical(Measure(Kind.RUNS)) or 0, n) for n, it in enumerate(results.tallies)
    )
    games = [*(it.game for it in findings(results)), *typical]
    return wanted_games(results, (it for it in games if it and it.number))


def results_text(results: Results, kept: Mapping[GameRef, GameRecord]) -> str:
    """Raises `ProblemError` rather than give a text that would not open."""
    experiment = results.experiment
    shown = {(it.variant, it.measure) for it in findings(results)}
    variants = []
    for variant in range(len(results.tallies)):
        games = {game.number: it for game, it in kept.items() if game.variant == variant}
        typical = {Measure(Kind.RUNS), *(it for n, it in shown if n == variant and it)}
        variants.append(_variant(results, variant, games, typical))
    data = {
        "format": format_name("lab"),
        "bots": [bot_label(it) for it in experiment.bots],
        "games": experiment.games,
        "played": results.games,
        "seed": experiment.seed,
        "deal_starts": experiment.deal_starts,
        "grievance": experiment.grievance and experiment.grievance.value,
        "milliseconds": round(1000 * results.seconds),
        "temperaments": [it.name for it in results.tallies[0].measures(Kind.TEMPERAMENT)],
        "given_up": results.given_up and _cause(results.given_up),
        "variants": variants,
    }
    text = Writer().document(Fields(data, "grievance temperaments given_up"))
    results_of(read(text, None, "lab"))
    return text


def _variant(
    results: Results, variant: int, kept: Mapping[int, GameRecord], typical: set[Measure]
) -> Fields:
    tally = results.tallies[variant]
    board, figures = tally.board, []
    for measure in (it for it in tally.columns if tally.sums(it).games):
        figure = _figure(results, variant, measure)
        for key, present in ("typical", True), ("typical_without", False):
            if measure in typical and (number := tally.typical(measure, present)) in kept:
                figure[key] = number
        figures.append(figure)
    map = map_data(replace(board.map, underlay=None))
    del map["format"]
    firsts = {it.why.code: it for it in reversed(tally.failures)}
    values = {
        "name": nfc(tally.name),
        "map": map,
        "rules": {"name": nfc(board.rules.name), **rules_in_full(board.map, board.rules)},
        "figures": figures,
        "links": {
            str(board.side_of(link)): [tally.track.item(link), tally.trains.item(link)]
            for link in np.flatnonzero(tally.track + tally.trains).tolist()
        },
        "unfinished": [
            {**_cause(firsts[code].why), "count": count, "number": firsts[code].number}
            for code, count in tally.causes.items()
        ],
        "kept": [_game(number, record) for number, record in sorted(kept.items())],
    }
    return Fields(values, "links unfinished kept")


def _figure(results: Results, variant: int, measure: Measure) -> dict[str, Any]:
    tally, (kind, name) = results.tallies[variant], measure
    values: dict[str, Any] = {"measure": kind.value, "name": nfc(name)}
    values["sums"] = _numbers(tally.sums(measure))
    if variant and measure in (pairing := results.pairings[variant - 1]).columns:
        values["products"] = _numbers(pairing.products[:, pairing.columns[measure]])
    if kind in HISTOGRAMS:
        values["counts"] = [list(it) for it in sorted(tally.histograms[kind].items())]
    return Fields(values, "name")


def _numbers(sums: Iterable[float]) -> str:
    """As text, since they can have more digits than a number in our files may."""
    return " ".join(str(int(it)) for it in sums)


def _cause(why: Message) -> dict[str, str]:
    return {"code": why.code, "words": nfc(str(why))}


def _game(number: int, record: GameRecord) -> Fields:
    players = [
        Fields({"name": nfc(it.name), "bot": it.bot, "start": nfc(it.start or "")}, "start")
        for it in record.players
    ]
    moves = [nfc(str(it)) for it in record.moves]
    return Fields({"number": number, "players": players, "moves": moves}, "moves")
