"""Tune a style by self-play with CMA-ES: `python -m dampfross.engine.bots.tools.tune --help`.

Every candidate plays just one game, beside two others and a planner. So all seats of all games
are evidence, and the planner's falling share shows the progress.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from random import Random

import cma
import numpy as np
from numpy.typing import NDArray

from dampfross.engine.bots import BOTS
from dampfross.engine.bots.planner import PlannerBot
from dampfross.engine.bots.scoring import score_game, without_luck
from dampfross.engine.bots.styles import MASTER, Style, flattened, with_values
from dampfross.engine.files.disk import write_text
from dampfross.engine.game import Board, Game, Player
from dampfross.engine.geo import RegionRequest, draft_map

REGIONS = (
    *("Austria", "Bulgaria", "Hungary", "Iran", "Ireland", "Italy", "Kenya", "Mexico"),
    *("Morocco", "Peru", "Poland", "Spain", "Sweden", "Turkey", "Ukraine", "Vietnam"),
)
"""The benchmarks of strength and of verdicts keep other regions apart, to judge on."""

_BOTH_PHASES = {
    "overhead": 1.5,
    "least_ratio": 0.15,
    "horizon": 0.3,
    "crooked": 0.2,
    "best_gain": 0.25,
    "gain_per_burden": 0.3,
    "earnings": 0.15,
    "tolls": 0.15,
    "over_best": 0.2,
    "over_second": 0.2,
    "fees": 0.5,
}
STEPS = {
    **{f"{phase}.{k}": v for phase in ("building", "running") for k, v in _BOTH_PHASES.items()},
    **{"building.lead": 3, "building.width": 4, "building.hopeless": 8, "building.reach": 5},
    **{"building.bonus": 0.4, "building.patience": 0.3, "building.outlook": 0.4},
    **{"building.outlook_range": 3, "building.spite": 0.5, "running.reach": 5},
    **{"early": 0.4, "fare_burden": 0.3, "waiting": 0.15, "cash_per_point": 0.8, "caution": 0.7},
    **{"rivals_interest": 0.12, "head_start": 2, "spread": 1, "queue": 0.6, "heading": 0.4},
}
"""What is tuned, each with a difference that should just matter."""
_LEAST = {"overhead": 0.2, "crooked": 1, "outlook_range": 1, "spread": 0.5, "cash_per_point": 1}
_LEAST |= {"reach": 8, "hopeless": 5, "head_start": -9, "caution": -9, "lead": -9}
_CANDIDATES = 3


def style_at(centre: Style, point: Sequence[float]) -> Style:
    known, values = flattened(centre), {}
    for (name, step), steps in zip(STEPS.items(), point, strict=True):
        values[name] = max(known[name] + step * steps, _LEAST.get(name.rpartition(".")[2], 0))
    values["rivals_interest"] = min(values["rivals_interest"], 1)
    return with_values(centre, {name: round(float(it), 2) for name, it in values.items()})


@cache
def _board(region: str) -> Board:
    return Board(draft_map(RegionRequest((region,))).map)


def play(bot: str, styles: Sequence[Style], seed: int) -> tuple[list[str], NDArray[np.float64]]:
    """The starts and the scores of the styles, and last of the planner."""
    # The bots keep their tables for eight boards, so the regions in use change slowly.
    board, lot = _board(REGIONS[(seed % 7 + seed // 160) % len(REGIONS)]), Random(seed)
    seats = lot.sample(range(len(styles) + 1), len(styles) + 1)
    starts = [board.place_name(at) for at in board.open_starts]
    starts = lot.sample(starts * -(-len(seats) // len(starts)), len(seats))
    bots = {seat: BOTS[bot](seat, Random(lot.random())) for seat in seats[:-1]}
    for it, style in zip(bots.values(), styles, strict=True):
        assert isinstance(it, PlannerBot)
        it.style = style
    bots[seats[-1]] = PlannerBot(seats[-1], lot)
    game = Game(board, [Player(f"P{n}", None, start) for n, start in enumerate(starts)])
    return [starts[seat] for seat in seats], score_game(game, bots, lot)[seats]


def tune(bot: str, centre: Style, generations: int, games: int, jobs: int, output: Path) -> None:
    options = {"popsize": games * _CANDIDATES, "CMA_diagonal": True, "minstd": 0.6, "maxstd": 1.3}
    search = cma.CMAEvolutionStrategy([0] * len(STEPS), 1, options | {"verbose": -9, "seed": 1})
    by_start, means = defaultdict[str, list[float]](lambda: [0.25] * 20), []
    with ProcessPoolExecutor(jobs) as pool:
        for generation in range(generations):
            points = search.ask()
            styles = [style_at(centre, it) for it in points]
            tables = [styles[n::games] for n in range(games)]
            seeds = range(generation * games, (generation + 1) * games)
            starts, scores = zip(
                *pool.map(play, [bot] * games, tables, seeds, chunksize=8), strict=True
            )
            shares = without_luck(np.concatenate(scores)).reshape(games, -1)
            usual = [[np.mean(by_start[start]) for start in table] for table in starts]
            for start, share in zip(np.ravel(starts), shares.ravel(), strict=True):
                by_start[start].append(share)
            lead = shares - usual
            search.tell(points, (-lead[:, :-1].T.ravel()).tolist())
            # One generation's mean is noisy, so the later third are averaged.
            means.append(search.mean.copy())
            best = style_at(centre, np.mean(means[2 * len(means) // 3 :], axis=0))
            write_text(output, json.dumps(flattened(best), indent=1))
            print(f"{generation}: the planner has {shares[:, -1].mean():.1%} ± {lead.std():.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="gets the best values so far, as JSON")
    parser.add_argument("--start", type=Path, help="an earlier output; by default master's style")
    parser.add_argument("--bot", choices=["club", "master"], default="club", help="club is quicker")
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("--games", type=int, default=160, help="in each generation")
    parser.add_argument("--jobs", type=int, default=2)
    it = parser.parse_args()
    centre = with_values(MASTER, json.loads(it.start.read_text("utf-8")) if it.start else {})
    tune(it.bot, centre, it.generations, it.games, it.jobs, it.output)


if __name__ == "__main__":
    main()
