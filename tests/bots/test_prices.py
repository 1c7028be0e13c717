"""The bots' searches price a way just as the engine does."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from dampfross.engine.bots import compiled, play_game
from dampfross.engine.bots.graph import Way
from dampfross.engine.bots.offers import run_on
from dampfross.engine.bots.router import BALANCED, CHEAPEST, router_in
from dampfross.engine.bots.search import Search, search_in
from dampfross.engine.files import load_board, load_rules
from dampfross.engine.game import BuildTurn, Buy, EntryTurn, Game
from dampfross.engine.game.routes import plan_entry


def positions(board, kind):
    played = play_game(board, ["greedy"] * 4, 3)
    game = Game(board, played.players)
    for move in played.moves:
        if isinstance(game.step, kind):
            yield game
        game.play(move)


def way_to(search, team, goal):
    hexes = np.array(search.ways(team).to(goal), np.int32)
    return Way(*compiled.paths.priced_way(search.graph(team), hexes).tolist())


@pytest.mark.parametrize("rules", ["dampfross", "dampfross-expert", "rivals-3rd-edition"])
def test_a_way_costs_what_the_turn_quotes(rules):
    board, random, seen = load_board("germany", load_rules(rules)), Random(1), Counter()
    for game in positions(board, BuildTurn):
        way = way_to(search_in(game), game.step.team, random.choice(sorted(board.numbered)))
        links = next((n for n, it in enumerate(way.costs[1:]) if it < 0), len(way.hexes) - 1)
        if links > 0:
            quote = game.step.quote([board.hexes[at] for at in way.hexes[: links + 1]])
            assert (way.legs[1 : links + 1], way.costs[1 : links + 1]) == (quote.links, quote.costs)
            assert way.prices[links] == quote.points + quote.fees
            seen.update(ways=1, fees=bool(quote.fees))
    assert seen["ways"] > 50
    assert seen["fees"] > 10


def test_a_route_is_as_long_and_as_dear_as_its_entry():
    board, seen = load_board("germany", load_rules("dampfross-expert")), Counter()
    for game in positions(board, EntryTurn):
        seat = game.step.seat
        for team, weights in [((seat,), BALANCED), ((seat, (seat + 1) % 4), CHEAPEST)]:
            if route := router_in(game).route(team, weights, any_fare=True):
                entry = plan_entry(game.state, team, run_on(game.state, team, route))
                assert (route.length, route.fare) == (entry.length, entry.fare)
                seen.update(routes=1, fares=bool(entry.fare))
    assert seen["routes"] > 100
    assert seen["fares"] > 50


def test_each_ferry_has_its_own_price():
    board = load_board("germany", load_rules("dampfross-expert"))
    first, last = board.crossings[0], board.crossings[-1]
    assert first != last
    board.legs.price[last.leg] = 11
    game = Game(board, ["Red", "Blue"])
    game.state.track.lay([board.survey.exits(last.port)[0]], (0,))
    hexes = np.array([last.port, last.far_port], np.int32)
    way = Way(*compiled.paths.priced_way(Search(game).graph((0,)), hexes).tolist())
    BuildTurn(game.state, (0,), 0).play(Buy("Red", last.ferry.name))
    assert way.prices[-1] == 11 == board.rules.money.start - game.cash["Red"]
