"""The lab's figures against the same games, counted the slow way."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from dampfross.engine.bots import BOTS
from dampfross.engine.files import load_map, load_rules
from dampfross.engine.game import Board, Game, Player
from dampfross.engine.game.accounts import balances
from dampfross.engine.game.events import BuildingEnded, Reason, RunDrawn
from dampfross.engine.lab import Experiment, Kind, Measure, Variant
from dampfross.engine.lab.heat_maps import View, heat_map
from dampfross.engine.lab.measures import (
    OF_CROSSINGS,
    Flow,
    flows_on,
    measures_of,
    start_by_temperament,
)
from dampfross.engine.lab.observer import Observer
from dampfross.engine.map import Side
from dampfross.engine.rules import rules_for
from tests.game.support import new_game, play
from tests.game.test_crossings import FIRTH
from tests.lab.support import CLUBS, experiment_on, played

GAMES = 8


@pytest.fixture(scope="module")
def lab():
    map = load_map("sundland")
    board = Board(map, rules_for(map, load_rules("dampfross-expert")))
    bots = ["greedy", "greedy", "random"]
    experiment = Experiment([Variant("", board)], bots, GAMES, 3, deal_starts=False)
    return played(experiment).tallies[0], [experiment.game(n + 1) for n in range(GAMES)]


def positions(game):
    """The game after each move, with the trains that stood in each run when it ended."""
    again, trains = Game(game.board, game.players), {}
    for move in game.moves:
        entries, run = again.state.entries, again.state.run
        events = again.play(move)
        trains[run] = entries
        yield again, events, trains


def test_wins_are_split_and_go_to_the_seat_the_bot_and_the_start(lab):
    tally, games = lab
    wins, players = Counter(), Counter()
    for game in games:
        for seat, player in enumerate(game.players):
            start = game.board.place_name(game.state.track.hexes_of[seat][0])
            for key in (Kind.SEAT, str(seat + 1)), (Kind.BOT, player.bot), (Kind.START, start):
                wins[Measure(*key)] += (player.name in game.winners) / len(game.winners)
                players[Measure(*key)] += 1
    for measure in players:
        assert tally[measure].value == pytest.approx(wins[measure] / players[measure])


def test_the_money_adds_up_to_the_accounts(lab):
    tally, games = lab
    gain = sum(tally[Measure(Kind.MONEY, flow)].value for flow in flows_on(tally.board))
    assert 20 + gain == pytest.approx(sum(sum(it.cash.values()) for it in games) / 3 / GAMES)
    gain = sum(tally[Measure(Kind.WINNERS_MONEY, flow)].value for flow in flows_on(tally.board))
    assert 20 + gain == pytest.approx(sum(max(it.cash.values()) for it in games) / GAMES)
    prizes = sum(it[Reason.PRIZE] for game in games for it in balances(game).values())
    assert tally[Measure(Kind.MONEY, Flow.PRIZES)].value == pytest.approx(prizes / 3 / GAMES)


def test_length_margin_leader_and_cities(lab):
    tally, games = lab
    sums, island = Counter(), games[0].board.ids[games[0].board.map.cities[7].at]
    for game in games:
        linked = None
        for now, events, _ in positions(game):
            linked = linked or (now.state.track.network[island] and now.state.round)
            if any(isinstance(it, BuildingEnded) for it in events):
                leaders = [it for it in now.cash if now.cash[it] == max(now.cash.values())]
                won = sum(it in game.winners for it in leaders)
                sums[Measure(Kind.LEADER)] += won / len(leaders) / len(game.winners)
        sums[Measure(Kind.CITY_ROUND, "Inselburg")] += linked
        sums[Measure(Kind.CITY_LATE, "Inselburg")] += linked > 0.8 * game.state.round
        sums[Measure(Kind.ROUNDS)] += game.state.round
        sums[Measure(Kind.RUNS)] += 18
        sums[Measure(Kind.MARGIN)] += max(game.state.cash) - sorted(game.state.cash)[1]
        abroad = (it.destination == "Abroad" for it in game.events if isinstance(it, RunDrawn))
        sums[Measure(Kind.SPECIAL, "Abroad")] += any(abroad)
    for measure, total in sums.items():
        assert tally[measure].value == pytest.approx(total / GAMES), measure


def test_lead_changes_the_deciding_run_and_the_winners_cash(lab):
    tally, games = lab
    changes = decided = best = mean = 0
    for game in games:
        standings = {}
        for now, *_ in positions(game):
            if now.phase != "build":
                standings.setdefault((now.state.run, now.phase), dict(now.cash))
        assert len(standings) == 19
        richest = [
            {it for it in cash if cash[it] == max(cash.values())} for cash in standings.values()
        ]
        alone = [it for it in richest if len(it) == 1]
        changes += sum(one != other for one, other in pairwise(alone))
        decided += next(n for n in range(19) if set().union(*richest[n:]) <= set(game.winners))
        best, mean = best + max(game.state.cash), mean + sum(game.state.cash) / 3
    assert changes
    assert tally[Measure(Kind.LEAD_CHANGES)].value == pytest.approx(changes / GAMES)
    assert tally[Measure(Kind.DECIDED)].value == pytest.approx(decided / 18 / GAMES)
    assert tally[Measure(Kind.WINNERS_MULTIPLE)].value == pytest.approx(best / mean)


def test_each_win_goes_to_the_temperament_that_played(monkeypatch):
    """With the real club, whose every move is traced to the bot that made it."""
    club, seen = BOTS["club"], {}

    class Watched(club):
        def move(self, game):
            seen.setdefault(game, {})[self.seat] = self.temperament
            return super().move(game)

    monkeypatch.setitem(BOTS, "club", Watched)
    tally = played(experiment_on(bots=CLUBS, games=8)).tallies[0]
    wins, players = Counter(), Counter()
    for game, temperaments in seen.items():
        for seat, player in enumerate(game.players):
            key = temperaments[seat]
            for measure in Measure(Kind.TEMPERAMENT, key), start_by_temperament(player.start, key):
                wins[measure] += (player.name in game.winners) / len(game.winners)
                players[measure] += 1
    assert (len(seen), tally.like_bots) == (8, False)
    for measure, count in players.items():
        assert tally[measure].value == pytest.approx(wins[measure] / count)


def test_skill_games_count_for_nothing_else(quick_club):
    experiment = experiment_on(bots=CLUBS, games=40)
    tally, plain = (played(replace(experiment, skill_games=it)).tallies[0] for it in (True, False))
    extra = [experiment.play_skill_game(number) for number in (10, 20, 30, 40)]
    assert all(sorted(it.bot for it in game.players) == ["club", "greedy"] for game in extra)
    weaker = [(game, it.name) for game in extra for it in game.players if it.bot == "greedy"]
    won = sum((name in game.winners) / len(game.winners) for game, name in weaker)
    assert (tally[Measure(Kind.SKILL)].games, tally[Measure(Kind.SKILL)].value) == (4, won / 4)
    assert [it for it in tally.columns if tally.sums(it) != plain.sums(it)] == [Measure(Kind.SKILL)]


def test_track_trains_and_ferries(lab):
    tally, games = lab
    built, run, entrants, gains, ferry = (
        Counter(),
        Counter(),
        Counter(),
        [],
        tally.board.crossings[0],
    )
    ports = {ferry.ferry.route[0], ferry.ferry.route[-1]}
    for game in games:
        built.update({game.board.side_of(link) for link, _ in game.state.track.lines})
        *_, (_, _, trains) = positions(game)
        entrants.update(len(trains[n]) for n in range(1, 19))
        steps = [(it, ends) for n in trains for it in trains[n] for ends in pairwise(it.route)]
        run.update(
            Side.between(*ends) for _, ends in steps if game.board.map.layout.adjacent(*ends)
        )
        if (owner := game.state.track.ferry_owners[0]) is not None:
            fares = sum(3 for train, ends in steps if {*ends} == ports and owner not in train.team)
            bonus = [it for _, events, _ in positions(game) for it in bonus_of(events, "Sundfähre")]
            gains.append(fares + sum(bonus) - 6)
    assert heat_map(View.TRACK, tally, [tally]).links == {it: n / GAMES for it, n in built.items()}
    most = max(run.values())
    expected = {it: n / most for it, n in run.items()}
    assert len(heat_map(View.TRACK, tally, [tally]).spots) == len(tally.board.map.ferries)
    assert heat_map(View.TRAINS, tally, [tally]).links == pytest.approx(expected)
    assert tally[Measure(Kind.NO_TRAIN)].value == pytest.approx(entrants[0] / 18 / GAMES)
    assert tally[Measure(Kind.ONE_TRAIN)].value == pytest.approx(entrants[1] / 18 / GAMES)
    assert tally[Measure(Kind.FERRY_BOUGHT, "Sundfähre")].value == len(gains) / GAMES
    gain = tally[Measure(Kind.FERRY_GAIN, "Sundfähre")].value
    assert gain == pytest.approx(sum(gains) / len(gains))


def bonus_of(events, ferry):
    if not (events and getattr(events[0], "ferry", None) == ferry):
        return []
    return [it.amount for it in events if getattr(it, "reason", None) is Reason.BONUS]


def test_crossings_are_measured_by_what_happened_on_them():
    """Red crosses for the toll in run 1, and pays Blue the fare in run 2."""
    toll_bridge = replace(FIRTH.crossings[0], toll=2, fare=5)
    map = replace(FIRTH, crossings=(toll_bridge, *FIRTH.crossings[1:]))
    over = "Red run A1-A2-A3-A5-A6-A7-A8-A9"
    moves = (
        "roll 4, Red build A1-A2-A3, Red build Long Bridge, Red done, roll 6, "
        "Blue build A1-B1-B2-A3, Blue build B2-C3, Blue build Old Dam, Blue done, roll 6, "
        "Blue build C5-B5-A5-A6-A7-A8-A9, Blue done"
    )
    game = new_game(
        map,
        moves,
        [Player("Red", "greedy"), Player("Blue", "greedy")],
        {"end.runs": 2, "runs.fare": 3, "runs.fare_cap": None},
    )
    play(game, f"roll 1 1, roll 1 3, {over}, Blue pass, Red done, Blue build Long Bridge")
    play(game, f"Blue done, roll 1 1, roll 1 3, Blue pass, {over}")
    observer = Observer(game.board, ["greedy"] * 2)
    observer.add(game, [None, None])
    sample = observer.sample()
    found = dict(zip(measures_of(game.board, ["greedy"] * 2), sample.amounts[0], strict=True))
    assert [found[Measure(it, "Long Bridge")] for it in OF_CROSSINGS] == [1, 2, 5 - 10, 2]
    assert [found[Measure(it, "Old Dam")] for it in OF_CROSSINGS[:2]] == [1, 0]
    assert found[Measure(Kind.CROSSING_USED, "Pass")] == 0
    assert (found[Measure(Kind.MONEY, "tolls")], found[Measure(Kind.MONEY, "crossings")]) == (
        -2,
        -10,
    )
