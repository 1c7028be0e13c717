"""A bot that always takes the nearest gain."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.bots.entering import Entrant
from dampfross.engine.bots.following import Project, end_turn
from dampfross.engine.bots.search import ANY, ANYONE, Search, search_in
from dampfross.engine.bots.ways import Way
from dampfross.engine.game import BuildTurn, EntryTurn, Game, Joint, Move, Run
from dampfross.engine.game.building import joint_points
from dampfross.engine.game.links import origins
from dampfross.engine.game.track import Team, mask_of

_CITY_WORTH = 6
"""What having a city on one's network is taken to be worth, beside its bonus."""
_WORTH_ASKING = 1.2
"""How much better a joint turn must look before the bot troubles another player with it."""


class GreedyBot(Entrant):
    """Builds the cheapest way, fees counted, to the nearest unlinked city, and later to what it
    lacks. Enters a run when it expects to gain by it.
    """

    reach = ANY
    _project: Project | None = None
    _aim: object = None
    """What the project was found for."""

    def move(self, game: Game) -> Move:
        turn = game.step
        if isinstance(turn, BuildTurn):
            return self._build(game, turn)
        assert isinstance(turn, EntryTurn)
        return self.enter(game, turn)

    def propose(self, game: Game) -> Joint | Run | None:
        step, names = game.step, game.state.names
        assert step
        if isinstance(step, EntryTurn):
            return None if self.alone(game, step).route else self.joint_run(game, step, 0)
        for partner in step.partners():
            if self._faster_together(game, (self.seat, partner), _WORTH_ASKING):
                return Joint(names[self.seat], names[partner])
        return None

    def agrees(self, game: Game, proposal: Joint | Run) -> bool:
        if isinstance(proposal, Run):
            return self.joins_run(game, proposal)
        return self._faster_together(game, (game.state.seat_of(proposal.player), self.seat), 1)

    def _build(self, game: Game, turn: BuildTurn) -> Move:
        unlinked, most = game.state.track.unlinked, max(turn.points, game.rules.build.dice.best)
        linking = bool(unlinked) and not turn.on_budget
        project = self._project_for(game, turn.team, most, linking)
        out_of_reach = linking and not project
        if out_of_reach:
            project = self._project_for(game, turn.team, most, linking=False)
        return (project and project.advance(turn)) or end_turn(turn, close=out_of_reach)

    def _project_for(self, game: Game, team: Team, most: int, linking: bool) -> Project | None:
        """To the nearest unlinked city or, if not `linking`, to the nearest that is lacking."""
        # Budgets are mostly above the dearest link, and so are all alike to the search.
        aim = game, team, min(most, game.board.dearest_link), linking
        if aim != self._aim or not (self._project and self._project.is_untouched):
            search = search_in(game)
            wanted = search.charts.numbered if linking else _lacking(search, team)
            if game.state.track.hexes_of[self.seat]:
                way = search.way_to_nearest(
                    team,
                    wanted,
                    ANYONE if linking else mask_of(team),
                    most,
                    self.lot,
                    ANY if linking else self.reach,
                )
            else:
                goals = game.state.track.unlinked if linking else game.board.numbered
                way = self._first_way(search, goals, most)
            self._project, self._aim = way and Project(game.state, team, way), aim
        return self._project

    def _first_way(self, search: Search, goals: Collection[int], most: int) -> Way | None:
        """The shortest way from any start city to a goal, which may be another start city."""
        team, found = (self.seat,), []
        for start in origins(search.state, team):
            ways = search.for_building(team, most, True, [start], self.lot)
            found += [
                (ways.weights.item(at), self.random.random(), at, ways)
                for at in sorted(goals)
                if at != start
            ]
        _, _, goal, nearest = min(found, default=(0, 0, 0, None))
        return nearest and nearest.way_to(goal)

    def _faster_together(self, game: Game, team: Team, factor: float) -> bool:
        """Whether a joint turn brings that many times more than one alone, city for city."""
        search, dice, bonus = search_in(game), game.rules.build.dice, game.rules.money.city_bonus
        points = joint_points(round(2 * dice.mean))
        worth = (bonus / 2 + _CITY_WORTH) * points
        limit = ANY
        if alone := self._project_for(game, (self.seat,), dice.best, linking=True):
            pace = (bonus + _CITY_WORTH) * dice.mean / max(alone.price, dice.mean)
            limit = int(worth / (factor * pace))
            if limit < max(points, alone.price):
                return False
        most, numbered = joint_points(2 * dice.best), search.charts.numbered
        return bool(search.way_to_nearest(team, numbered, ANYONE, most, self.lot, limit))


def _lacking(search: Search, team: Team) -> NDArray[np.int32]:
    """The cities, and the places of those special runs that the team's track does not reach."""
    state = search.state
    missed = [
        np.array(sorted(places), np.int32)
        for places in state.board.special_places.values()
        if all(places.isdisjoint(state.track.hexes_of[seat]) for seat in team)
    ]
    return np.concatenate([search.charts.numbered, *missed]) if missed else search.charts.numbered
