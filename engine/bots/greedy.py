"""A bot that always takes the nearest gain."""

from dampfross.engine.bots.bot import Bot
from dampfross.engine.bots.following import end_turn, follow
from dampfross.engine.bots.offers import (
    BALANCED,
    CHEAPEST,
    Offer,
    find_offers,
    rival_lengths,
    weigh,
)
from dampfross.engine.bots.ways import Ways
from dampfross.engine.game import BuildTurn, EntryTurn, Game, Joint, Move, Pass, Phase, Run
from dampfross.engine.game.building import joint_points
from dampfross.engine.game.links import origins
from dampfross.engine.game.track import Team, mask_of

_CITY_WORTH = 4
"""What having a city on one's network is taken to be worth, beside its bonus."""
_WORTH_ASKING = 1.25
"""How much better a joint turn must look before the bot troubles another player with it."""


class GreedyBot(Bot):
    """Builds the cheapest way, fees counted, to the nearest unlinked city, and later to what it
    lacks. Enters a run when it expects to gain by it.
    """

    def move(self, game: Game) -> Move:
        turn = game.step
        if isinstance(turn, BuildTurn):
            return self._build(game, turn)
        assert isinstance(turn, EntryTurn)
        offer = self._best_offer(game, turn, turn.team)
        return offer.move if offer and offer.gain > 0 else Pass(game.state.names[self.seat])

    def propose(self, game: Game) -> Joint | Run | None:
        step, names = game.step, game.state.names
        assert step
        teams = [(self.seat, partner) for partner in step.partners()]
        if isinstance(step, EntryTurn):
            if self._gain_alone(game, step) > 0:
                return None
            offers = [it for team in teams if (it := self._best_offer(game, step, team))]
            best = max(offers, key=lambda offer: offer.gain, default=None)
            return best.move if best and best.gain > 0 else None
        pace, team = max((self._pace(game, team), team) for team in teams)
        if pace > _WORTH_ASKING * self._pace(game, (self.seat,)):
            return Joint(names[self.seat], names[team[1]])
        return None

    def agrees(self, game: Game, proposal: Joint | Run) -> bool:
        team = game.state.seat_of(proposal.player), self.seat
        if isinstance(proposal, Joint):
            return self._pace(game, team) > self._pace(game, (self.seat,))
        turn = game.step
        assert isinstance(turn, EntryTurn)
        offer = weigh(game, team, proposal, self._expected_rivals(game, turn, team))
        return offer.gain > max(self._gain_alone(game, turn), 0)

    def _build(self, game: Game, turn: BuildTurn) -> Move:
        way, unlinked = [], game.state.track.unlinked
        if game.phase is Phase.BUILD and unlinked:
            way = self._ways(game, turn.team, unlinked, turn.points).to_goal()
        out_of_reach = bool(unlinked) and not way
        if not way and (lacking := self._lacking(game, turn.team)):
            way = self._ways(game, turn.team, lacking, turn.points).to_goal()
        return follow(turn, way) or end_turn(turn, close=out_of_reach)

    def _ways(self, game: Game, team: Team, goals: set[int], points: int = 0) -> Ways:
        search, most = self.search(game), max(points, game.rules.build.dice.best)
        if not game.state.track.hexes_of[self.seat]:
            return self._first_way(game, goals, most)
        return search.for_building(team, goals, most, ferries=len(team) == 1)

    def _first_way(self, game: Game, goals: set[int], most: int) -> Ways:
        """The shortest way from any start city to a goal, which may be another start city."""
        search = self.search(game)
        found = [
            search.for_building((self.seat,), goals - {start}, most, ferries=True, sources=[start])
            for start in origins(game.state, (self.seat,))
        ]
        self.random.shuffle(found)
        return min(found, key=lambda ways: (ways.goal < 0, search.price(ways)))

    def _lacking(self, game: Game, team: Team) -> set[int]:
        """The cities, and the places of special runs, that the team's track does not reach."""
        network, own = game.state.track.network, mask_of(team)
        lacking = {at for at in game.board.numbered if not network[at] & own}
        for places in game.board.special_places.values():
            if all(places.isdisjoint(game.state.track.hexes_of[seat]) for seat in team):
                lacking |= places
        return lacking

    def _pace(self, game: Game, team: Team) -> float:
        """What a turn spent on the team's nearest unlinked city brings each of them."""
        ways = self._ways(game, team, game.state.track.unlinked)
        if ways.goal < 0:
            return 0
        points = game.rules.build.dice.mean
        if len(team) > 1:
            points = joint_points(round(2 * points))
        worth = game.rules.money.city_bonus / len(team) + _CITY_WORTH
        return worth * points / max(self.search(game).price(ways), points)

    def _gain_alone(self, game: Game, turn: EntryTurn) -> float:
        offer = self._best_offer(game, turn, (self.seat,))
        return offer.gain if offer else 0

    def _best_offer(self, game: Game, turn: EntryTurn, team: Team) -> Offer | None:
        rivals = self._expected_rivals(game, turn, team)
        offers = find_offers(self.search(game), team, (BALANCED, CHEAPEST), rivals)
        return offers[0] if offers else None

    def _expected_rivals(self, game: Game, turn: EntryTurn, team: Team) -> list[int]:
        """The lengths of the trains entered, and of those that later players can well afford."""
        lengths = rival_lengths(game.state, team)
        fair_share = sum(game.rules.runs.prizes) / len(game.players)
        for seat in (turn.seat, *turn.waiting):
            if seat not in team:
                offers = find_offers(self.search(game), (seat,), [BALANCED], [])
                lengths += [it.entry.length for it in offers if it.entry.fare <= fair_share]
        return lengths
