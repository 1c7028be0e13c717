"""The figures under headings, as the terminal, the report and the editor all show them."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from dampfross.engine.lab.comparison import differences
from dampfross.engine.lab.measures import OF_CITIES, Kind, Measure
from dampfross.engine.lab.results import Results
from dampfross.engine.lab.statistics import Estimate
from dampfross.engine.lab.temperaments import by_temperament
from dampfross.engine.lab.wording import change, figure, label
from dampfross.engine.messages import percent, tr

_WORST = 8
_MOST_STARTS = 16
"""Among more, each temperament has too few games at a start to be worth a chart."""


class Figure(NamedTuple):
    """One variant's figure."""

    variant: int
    estimate: Estimate
    text: str
    verdict: str = ""
    """How it differs from the first variant's."""
    clear: bool = False


class FigureRow(NamedTuple):
    label: str
    measure: Measure
    cells: list[Figure]


class FigureGroup(NamedTuple):
    title: str
    note: str
    lines: list[FigureRow]
    mark: float | None = None
    """The value to hold the figures against."""
    spread: bool = False
    """Whether its one measure is best shown by how often each value came up."""
    reach: float = 0
    """How far its scale goes at least, so that it can be held against other groups."""


class Chapter(NamedTuple):
    title: str
    sections: list[FigureGroup]


def chapters(results: Results) -> list[Chapter]:
    """Always the same chapters. Sections with nothing to say are left out."""
    sections = _Sections(results)
    section, fair = sections.section, 1 / len(results.experiment.bots)
    is_fair = tr("Fair is {fair}.", fair=percent(fair))
    if any(it.like_bots for it in results.tallies):
        is_fair = tr("Fair is {fair}. These figures show the bots' habits.", fair=percent(fair))
    chosen = tr("The bots chose their starts, so this is no measure of fairness.")
    starts = is_fair if results.experiment.deal_starts else chosen
    wins = [
        section(tr("Wins by start city"), starts, Kind.START),
        *sections.starts_by_temperament(),
        section(tr("Wins by temperament"), tr("From any start."), Kind.TEMPERAMENT),
        section(tr("Wins by seat"), is_fair, Kind.SEAT),
    ]
    if len(set(results.experiment.bots)) > 1:  # A single one wins every game.
        wins.append(section(tr("Wins by bot"), tr("For each player."), Kind.BOT))
    cells = (cell for it in wins for line in it.lines for cell in line.cells)
    reach = max((it.estimate.high for it in cells), default=0)
    wins = [it._replace(mark=fair, reach=reach) for it in wins]
    broken = any(it.causes for it in results.tallies)
    endings = tr("Each ending is a share of the games that finished.") if broken else ""
    multiple = tr("As a multiple of the table's mean.")
    decided = tr("A game is decided once its winner leads for good.")
    skill = tr("In extra games. If all were luck, it would win {fair}.", fair=percent(fair))
    course = [
        section(tr("Length in rounds"), tr("Of the building phase."), Kind.ROUNDS),
        section(tr("Length in runs"), tr("Of the operating phase."), Kind.RUNS),
        section(tr("Winner's margin"), tr("Cash ahead of the second."), Kind.MARGIN),
    ]
    course = [it._replace(spread=True) for it in course] + [
        section(tr("The winner's cash"), multiple, Kind.WINNERS_MULTIPLE),
        section(tr("Lead changes"), tr("In a game, counted after each run."), Kind.LEAD_CHANGES),
        section(tr("Suspense"), decided, Kind.LEADER, Kind.DECIDED, Kind.NO_TRAIN, Kind.ONE_TRAIN),
        section(tr("What may be dull"), "", Kind.NO_RACE, Kind.THIN_TURNS, Kind.UNDRAWN),
        section(tr("Skill against luck"), skill, Kind.SKILL)._replace(mark=fair),
        section(tr("How games end"), endings, Kind.ENDING, Kind.UNFINISHED),
        section(tr("Special runs"), tr("Games in which each comes up."), Kind.SPECIAL),
    ]
    money = [
        section(tr("A player's money"), tr("In a game, on average."), Kind.MONEY),
        section(tr("The winner's money"), tr("In a game, on average."), Kind.WINNERS_MONEY),
    ]
    late = tr("In the last fifth of the building rounds, after them, or never.")
    gain = tr("Fares from rivals and the bonus, less the price, in games where it is bought.")
    built = tr("Fares from rivals and the bonus, less the points, in games where it is built.")
    lost = tr("In a game, by players who began one and did not finish it first.")
    places = [
        section(tr("Numbered cities linked late"), late, Kind.CITY_LATE),
        section(tr("Cities never linked"), tr("Share of the games."), Kind.CITY_NEVER),
        section(tr("Ferries bought"), tr("Share of the games."), Kind.FERRY_BOUGHT),
        section(tr("Trains on ferries"), tr("In games where it is bought."), Kind.FERRY_TRAINS),
        section(tr("What ferries earn"), gain, Kind.FERRY_GAIN),
        section(tr("Crossings built or used"), tr("Share of the games."), Kind.CROSSING_USED),
        section(tr("Trains on crossings"), tr("In games where it is open."), Kind.CROSSING_TRAINS),
        section(tr("What crossings earn"), built, Kind.CROSSING_GAIN),
        section(tr("Points lost on crossings"), lost, Kind.CROSSING_LOST),
    ]
    titles = tr("Wins"), tr("Game"), tr("Money"), tr("Places")
    return [
        Chapter(title, [it for it in sections if it.lines])
        for title, sections in zip(titles, (wins, course, money, places), strict=True)
    ]


class _Sections:
    def __init__(self, results: Results) -> None:
        self._tallies = results.tallies
        self._differences = {(it.variant, it.measure): it for it in differences(results)}

    def section(self, title: str, note: str, *kinds: Kind) -> FigureGroup:
        every = (it for kind in kinds for tally in self._tallies for it in tally.measures(kind))
        measures = [it for it in dict.fromkeys(every) if self._highest(it) is not None]
        if kinds[0] in (*OF_CITIES, Kind.ENDING, Kind.MONEY, Kind.WINNERS_MONEY):
            measures = [it for it in measures if any(e.value for e in self._estimates(it).values())]
        if kinds[0] is Kind.CITY_LATE:  # Nobody is in a hurry to reach a city without a number.
            numbered = {city.name for it in self._tallies for city in it.board.map.numbered_cities}
            measures = [it for it in measures if it.name in numbered]
        if kinds[0] in OF_CITIES:
            measures = sorted(measures, key=lambda it: -(self._highest(it) or 0))[:_WORST]
        return FigureGroup(
            title, note, [FigureRow(label(it), it, self._cells(it)) for it in measures]
        )

    def starts_by_temperament(self) -> Iterator[FigureGroup]:
        """One group for each start. A map's only start has the figures of all its players."""
        starts = dict.fromkeys(it for tally in self._tallies for it in tally.measures(Kind.START))
        for _, start in starts if 1 < len(starts) <= _MOST_STARTS else ():
            having = (it for it in self._tallies if Measure(Kind.START, start) in it.columns)
            measures = (it for tally in having for it in by_temperament(tally, start).values())
            rows = [FigureRow(label(it), it, self._cells(it)) for it in dict.fromkeys(measures)]
            yield FigureGroup(tr("Wins from {city}, by temperament", city=start), "", rows)

    def _estimates(self, measure: Measure) -> dict[int, Estimate]:
        having = ((n, it) for n, it in enumerate(self._tallies) if measure in it.columns)
        return {n: it[measure] for n, it in having if not math.isnan(it[measure].value)}

    def _highest(self, measure: Measure) -> float | None:
        return max((it.value for it in self._estimates(measure).values()), default=None)

    def _cells(self, measure: Measure) -> list[Figure]:
        cells = []
        for variant, estimate in self._estimates(measure).items():
            cell = Figure(variant, estimate, figure(measure.kind, estimate))
            if difference := self._differences.get((variant, measure)):
                words = change(measure.kind, difference.estimate)
                if not difference.clear:
                    words = tr("{change}, no clear difference", change=words)
                cell = cell._replace(verdict=words, clear=difference.clear)
            cells.append(cell)
        return cells
