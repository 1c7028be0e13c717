"""What the heat maps show. A level runs from 0, cold, to 1, hot."""

import math
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from dampfross.engine.lab.analysis import place_of
from dampfross.engine.lab.measures import OF_CITIES, OF_CROSSINGS, OF_FERRIES, Kind, Measure
from dampfross.engine.lab.observer import Ints
from dampfross.engine.lab.results import VariantTally
from dampfross.engine.lab.wording import figure
from dampfross.engine.map import Hex, Side
from dampfross.engine.messages import number, percent, tr

_SELDOM = 0.05
"""What a ferry or a crossing earns in fewer of the games would mislead on the board."""


class View(StrEnum):
    TRACK = "track"
    TRAINS = "trains"
    STARTS = "starts"
    CITIES = "cities"
    FERRIES = "ferries"
    CROSSINGS = "crossings"

    @property
    def caption(self) -> str:
        return {
            View.TRACK: tr("Where track gets built"),
            View.TRAINS: tr("Where trains run"),
            View.STARTS: tr("Which starts win"),
            View.CITIES: tr("Cities linked late or never"),
            View.FERRIES: tr("Which ferries pay"),
            View.CROSSINGS: tr("Which crossings pay"),
        }[self]


class Spot(NamedTuple):
    """A city, or the route of a ferry or a crossing."""

    hexes: tuple[Hex, ...]
    level: float
    tag: str
    """A figure short enough to stand on the board."""
    text: str


class HeatMap(NamedTuple):
    legend: str
    cold: str
    hot: str
    links: dict[Side, float]
    spots: Sequence[Spot] = ()
    two_sided: bool = False
    """Whether the middle level is the neutral one."""
    link_text: Callable[[float], str] = str


def views_of(tally: VariantTally) -> list[View]:
    needs = {View.FERRIES: tally.board.map.ferries, View.CROSSINGS: tally.board.map.crossings}
    return [it for it in View if needs.get(it, True)]


def view_for(measure: Measure | None) -> View | None:
    """The heat map that shows this measure."""
    views = {
        Kind.START: View.STARTS,
        **dict.fromkeys(OF_CITIES, View.CITIES),
        **dict.fromkeys(OF_FERRIES, View.FERRIES),
        **dict.fromkeys(OF_CROSSINGS, View.CROSSINGS),
    }
    return views.get(measure.kind) if measure else None


def heat_map(view: View, tally: VariantTally, among: Sequence[VariantTally]) -> HeatMap:
    """The scale is the same for all variants `among` which it is to be compared."""
    match view:
        case View.TRACK:
            links = _links(tally, tally.track, tally.finished)
            legend = tr("Games in which a link is built")
            return HeatMap(
                legend, percent(0), percent(1), links, _spans(tally), link_text=_built_in
            )
        case View.TRAINS:
            most = max(it.trains.max() / max(it.finished, 1) for it in among) or 1
            return HeatMap(
                tr("Trains a game"),
                number(0, 0),
                number(most),
                _links(tally, tally.trains, most * tally.finished),
                link_text=lambda level: tr("{n} trains a game", n=number(level * most)),
            )
        case View.STARTS:
            return _starts(tally)
        case View.CITIES:
            return _cities(tally)
        case View.CROSSINGS:
            return _crossings(tally, among)
    return _ferries(tally, among)


def _built_in(level: float) -> str:
    return tr("Built in {share} of the games", share=percent(level))


def _spans(tally: VariantTally) -> list[Spot]:
    """Ferries and crossings, by the share of games in which they are taken."""
    taken = *_measured(tally, Kind.FERRY_BOUGHT), *_measured(tally, Kind.CROSSING_USED)
    return [
        Spot(
            place_of(it, tally),
            tally[it].value,
            "",
            tr(
                "{name}\nIn use in {share} of the games",
                name=it.name,
                share=percent(tally[it].value),
            ),
        )
        for it in taken
    ]


def _links(tally: VariantTally, counts: Ints, full: float) -> dict[Side, float]:
    links = np.flatnonzero(counts)
    levels = zip(links.tolist(), (counts[links] / (full or 1)).tolist(), strict=True)
    return {tally.board.side_of(link): level for link, level in levels}


def _measured(tally: VariantTally, kind: Kind) -> list[Measure]:
    return [it for it in tally.measures(kind) if not math.isnan(tally[it].value)]


def _starts(tally: VariantTally) -> HeatMap:
    fair, spots = 1 / tally.players, []
    for start in _measured(tally, Kind.START):
        rate = tally[start]
        text = tr("Starting in {city} wins {rate}", city=start.name, rate=figure(start.kind, rate))
        level = min(rate.value / fair / 2, 1)
        spots.append(Spot(place_of(start, tally), level, percent(rate.value), text))
    legend = tr("Win rate (fair is {fair})", fair=percent(fair))
    return HeatMap(legend, percent(0), percent(2 * fair), {}, spots, two_sided=True)


def _cities(tally: VariantTally) -> HeatMap:
    spots = []
    for late in _measured(tally, Kind.CITY_LATE):
        never, round = (tally[Measure(it, late.name)] for it in (Kind.CITY_NEVER, Kind.CITY_ROUND))
        text = tr(
            "{city}\nLate or never: {late}\nNever: {never}\nLinked in round {round}",
            city=late.name,
            late=figure(Kind.CITY_LATE, tally[late]),
            never=figure(Kind.CITY_NEVER, never),
            round=figure(Kind.CITY_ROUND, round),
        )
        tag = percent(tally[late].value) if tally[late].value >= 0.25 else ""
        if never.value >= 0.05:
            tag = tr("never: {share}", share=percent(never.value))
        spots.append(Spot(place_of(late, tally), tally[late].value, tag, text))
    return HeatMap(tr("Games in which it is late"), percent(0), percent(1), {}, spots)


def _ferries(tally: VariantTally, among: Sequence[VariantTally]) -> HeatMap:
    most, spots = _most_gain(among, Kind.FERRY_GAIN), []
    for bought in _measured(tally, Kind.FERRY_BOUGHT):
        trains, gain = (tally[Measure(it, bought.name)] for it in OF_FERRIES[1:])
        text = tr(
            "{ferry}\nBought in {bought} of the games\nTrains: {trains}\nEarns: {gain}",
            ferry=bought.name,
            bought=figure(Kind.FERRY_BOUGHT, tally[bought]),
            trains=figure(Kind.FERRY_TRAINS, trains),
            gain=figure(Kind.FERRY_GAIN, gain),
        )
        level, tag = 0.5, tr("never bought")
        if 0 < tally[bought].value < _SELDOM:
            tag = tr("seldom bought")
        elif gain.games:
            level, tag = 0.5 + gain.value / most / 2, number(gain.value, signed=True)
        spots.append(Spot(place_of(bought, tally), level, tag, text))
    ends = number(-most, 0), number(most, 0, signed=True)
    return HeatMap(tr("Fares and bonus, less the price"), *ends, {}, spots, two_sided=True)


def _crossings(tally: VariantTally, among: Sequence[VariantTally]) -> HeatMap:
    most, spots = _most_gain(among, Kind.CROSSING_GAIN), []
    for used in _measured(tally, Kind.CROSSING_USED):
        trains, gain = (Measure(it, used.name) for it in OF_CROSSINGS[1:3])
        text = tr(
            "{crossing}\nBuilt or used in {used} of the games\nTrains: {trains}",
            crossing=used.name,
            used=figure(used.kind, tally[used]),
            trains=figure(trains.kind, tally[trains]),
        )
        level, tag = 0.5, tr("never built")
        if gain not in tally.columns:
            tag = tr("trains: {n}", n=number(tally[trains].value))
        elif 0 < tally[gain].games < _SELDOM * tally.finished:
            tag = tr("seldom built")
        elif tally[gain].games:
            level, tag = 0.5 + tally[gain].value / most / 2, number(tally[gain].value, signed=True)
            text += "\n" + tr("Earns: {gain}", gain=figure(gain.kind, tally[gain]))
        spots.append(Spot(place_of(used, tally), level, tag, text))
    ends = number(-most, 0), number(most, 0, signed=True)
    return HeatMap(tr("Fares and bonus, less the points"), *ends, {}, spots, two_sided=True)


def _most_gain(among: Sequence[VariantTally], kind: Kind) -> int:
    gains = [abs(it[gain].value) for it in among for gain in _measured(it, kind)]
    return math.ceil(max([1, *gains]))
