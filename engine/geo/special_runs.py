"""A table of special runs: to the neighbours, the ports, and the far ends of the land."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dampfross.engine.geo.atlas import NOWHERE
from dampfross.engine.geo.city_sites import CitySite
from dampfross.engine.geo.globe import Mask
from dampfross.engine.geo.land_cover import LandCover
from dampfross.engine.geo.neighbours import Neighbours
from dampfross.engine.geo.seas import Seas
from dampfross.engine.map import SpecialRow, SpecialRuns
from dampfross.engine.map.kinds.special_runs import all_rolls
from dampfross.engine.messages import tr

_EVERY = 4
_SHORTEST_BORDER = 4
_MOST_COASTS = 3
_MOST_PORTS = 4
_NEAR_A_CITY = 9
"""A border further than this from every city is not worth building to."""


class _Goal(NamedTuple):
    name: str
    to: tuple[str, ...]


def special_runs(
    cover: LandCover, served: Mask, sites: Sequence[CitySite], neighbours: Neighbours, seas: Seas
) -> SpecialRuns:
    """`served` is the land that track can reach. More than six rows are rolled with two dice."""
    goals = _abroad(cover, served, sites, neighbours)
    ports = _ports(cover, sites, seas)
    goals = goals[: 12 - len(ports)] + ports
    if len(goals) < 5:
        goals += _far_ends(cover, sites, {name for it in goals for name in it.to})[: 6 - len(goals)]
    rolls = all_rolls(1 if len(goals) <= len(all_rolls(1)) else 2)
    shares = np.array_split(np.arange(len(rolls)), len(goals))
    rows = (
        SpecialRow(tuple(rolls[it] for it in share), goal.name, goal.to)
        for goal, share in zip(goals, shares, strict=True)
    )
    return SpecialRuns(_EVERY, tuple(rows))


def _abroad(
    cover: LandCover, served: Mask, sites: Sequence[CitySite], neighbours: Neighbours
) -> list[_Goal]:
    """The longest border first."""
    sheet = cover.sheet
    here, there = sheet.steps[
        served[sheet.steps[:, 0]] & (neighbours.owner[sheet.steps[:, 1]] >= 0)
    ].T
    cities = sheet.centres[[it.hex_id for it in sites]]
    near = np.linalg.norm(sheet.centres[here][:, None] - cities, axis=2).min(axis=1) < _NEAR_A_CITY
    easy = ~(cover.mountain[here] & cover.mountain[there])
    lengths = Counter(neighbours.owner[there[near]].tolist())
    return [
        _Goal(neighbours.names[owner], (neighbours.names[owner],))
        for owner, length in lengths.most_common()
        if length >= _SHORTEST_BORDER and owner in neighbours.owner[there[easy]]
    ]


def _ports(cover: LandCover, sites: Sequence[CitySite], seas: Seas) -> list[_Goal]:
    """The greatest ports of each coast."""
    coasts, middling = defaultdict(list), np.median([it.town.importance for it in sites])
    for site in sorted(sites, key=lambda it: -it.town.importance):
        # A port may lie at the head of a firth that is too narrow for the board.
        reach = 3.1 if site.town.port else 1.1
        near = cover.sheet.tree.query_ball_point(cover.sheet.centres[site.hex_id], reach)
        beside = Counter(seas.sea[sorted(near)].tolist())
        del beside[NOWHERE]
        if beside and (site.town.port or site.town.importance > middling):
            coasts[seas.names[beside.most_common(1)[0][0]]].append(site.town.name)
    return [
        _Goal(tr("Ports: {sea}", sea=sea), tuple(ports[:_MOST_PORTS]))
        for sea, ports in sorted(coasts.items(), key=lambda it: -len(it[1]))[:_MOST_COASTS]
    ]


def _far_ends(cover: LandCover, sites: Sequence[CitySite], used: set[str]) -> list[_Goal]:
    """The two cities furthest out in each direction, along the land's longer side first.

    A city that another row names is passed over, while there are others.
    """
    x, y = cover.sheet.centres[[it.hex_id for it in sites]].T
    ends = [(tr("The north"), y), (tr("The south"), -y), (tr("The west"), x), (tr("The east"), -x)]
    goals = []
    for name, inwards in sorted(ends, key=lambda it: -np.ptp(it[1])):
        outer = [sites[it].town.name for it in np.argsort(inwards, kind="stable")[:4]]
        goals.append(_Goal(name, tuple([it for it in outer if it not in used] or outer)[:2]))
        used = used | set(goals[-1].to)
    return goals
