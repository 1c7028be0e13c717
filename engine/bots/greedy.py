"""A bot that always takes the nearest gain."""

from dampfross.engine.bots.entering import Entrant
from dampfross.engine.bots.graph import ANY, Scale, Way
from dampfross.engine.bots.project import Project, end_turn
from dampfross.engine.bots.search import dearest_link, search_in
from dampfross.engine.bots.stakes import first_prize
from dampfross.engine.game import BuildCrossing, BuildTurn, EntryTurn, Game, Joint, Move, Run
from dampfross.engine.game.links import open_starts, origins
from dampfross.engine.game.track import Team
from dampfross.engine.rules.values import joint_points

_CITY_WORTH = 6
"""What having a city on one's network is taken to be worth, beside its bonus."""
_REACH = 0.4
"""The most that a city which the bot lacks may cost, as a share of the first prize."""
_POINTS_A_UNIT = 0.5
"""The points that the bot would spend for each unit of a start bonus."""
_WORTH_ASKING = 1.2
"""How much better a joint turn must look before the bot troubles another player with it."""


class GreedyBot(Entrant):
    """Builds the cheapest way, fees counted, to the nearest unlinked city, and later to those
    that it lacks and has within reach. Enters a run when it expects to gain by it.
    """

    project: Project | None = None
    _out_of_reach = False
    """Whether cities are unlinked, but no way that the bot can build leads to them."""
    _in_vain: object = None

    def move(self, game: Game) -> Move:
        turn = game.step
        if isinstance(turn, BuildTurn):
            for it in turn.open_crossings() if game.board.crossing_legs else ():
                if it.crossing.points is None:  # It costs nothing, and can only help.
                    self.project = None
                    return BuildCrossing(turn.player, it.crossing.name)
            return self.build(game, turn)
        assert isinstance(turn, EntryTurn)
        return self.enter(game, turn)

    def propose(self, game: Game) -> Joint | Run | None:
        step, names = game.step, game.state.names
        assert step
        if isinstance(step, EntryTurn):
            return None if self.survey(game, step)[1].route else self.joint_run(game, step)
        for partner in step.partners():
            if self._faster_together(game, (self.seat, partner), _WORTH_ASKING):
                return Joint(names[self.seat], names[partner])
        return None

    def agrees(self, game: Game, proposal: Joint | Run) -> bool:
        if isinstance(proposal, Run):
            return self.joins_run(game, proposal)
        return self._faster_together(game, (game.state.seat_of(proposal.player), self.seat), 1)

    def build(self, game: Game, turn: BuildTurn) -> Move:
        if turn.is_spent:
            return end_turn(turn, close=False)
        project = self.project
        if not project or project.turn is not turn or project.is_finished:
            project = self.project = self._next_project(game, turn)
        return (project and project.advance()) or end_turn(turn, close=self._out_of_reach)

    def _next_project(self, game: Game, turn: BuildTurn) -> Project | None:
        linking = not turn.on_budget and bool(game.state.track.unlinked)
        if linking and not self._out_of_reach and self.project and self.project.resume(turn):
            return self.project
        most = dearest_link(turn)
        way = self._way(game, turn.team, linking, most)
        self._out_of_reach = linking and not way
        if self._out_of_reach:
            way = self._way(game, turn.team, False, most)
        return way and Project(turn, way)

    def _way(self, game: Game, team: Team, linking: bool, most: int) -> Way | None:
        search, own = search_in(game), game.state.track.hexes_of[self.seat]
        limit = ANY if linking else int(_REACH * max(first_prize(game.state), 0))
        if own:
            work = sum(it for (_, by), it in game.state.track.work.items() if by == self.seat)
            # Rivals only ever make a way dearer, so what was in vain stays so.
            question = game.state, team, linking, min(most, limit), len(own), work
            if question == self._in_vain:
                return None
            way = search.way_to_nearest(team, linking, Scale(1, 1, most, limit, self.lot))
            if not way and len(team) == 1:
                self._in_vain = question
            return way
        starts = list(origins(game.state, team))
        self.random.shuffle(starts)
        starts = [at for at in starts if at in open_starts(game.state, self.seat)]
        scale = Scale(1, 1, most, ANY, self.lot)
        ways = (search.way_to_nearest(team, linking, scale, at) for at in starts)

        def price(way: Way) -> float:
            return way.prices[-1] - _POINTS_A_UNIT * game.board.cities[way.hexes[0]].start_bonus

        return min(filter(None, ways), key=price, default=None)

    def _faster_together(self, game: Game, team: Team, factor: float) -> bool:
        """Whether a joint turn brings that many times more than one alone, city for city."""
        dice, bonus = game.rules.build.dice, game.rules.money.city_bonus
        points = joint_points(round(2 * dice.mean))
        ratio = (bonus / 2 + _CITY_WORTH) * points / ((bonus + _CITY_WORTH) * dice.mean * factor)
        if ratio < 1 and not self._out_of_reach:
            return False
        limit = ANY
        if alone := self._way(game, (self.seat,), True, dice.best):
            limit = int(ratio * alone.prices[-1])
            if limit < points:
                return False
        scale = Scale(1, 1, joint_points(2 * dice.best), limit, self.lot)
        return bool(search_in(game).way_to_nearest(team, True, scale))
