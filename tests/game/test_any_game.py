"""What holds in every game, whatever the map, the rules and the moves."""

import json
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dampfross.engine.bots import play_game, player_names
from dampfross.engine.checks import check_map, errors
from dampfross.engine.files import game_text, read_game
from dampfross.engine.game import (
    Board,
    EntryTurn,
    Game,
    IllegalMoveError,
    describe,
    events,
    parse_move,
)
from dampfross.engine.game.accounts import balances, cash_history
from dampfross.engine.game.positions import scenario_from
from dampfross.engine.rules import HouseRules, Rules, rules_data, rules_for
from tests.game.any_game import (
    RULE_VALUES,
    any_attempt,
    any_board,
    any_changes,
    archipelago,
    random_map,
    with_features,
)
from tests.game.support import snapshot

MOST_ATTEMPTS = 700


class Bank:
    """Reckons from the rules what the bank has paid and taken, without reading any payment."""

    def __init__(self, game):
        self.game = game
        self.paid = len(game.players) * game.rules.money.start
        self.reached, self.extra, self.started = defaultdict(set), 0, 0
        self.payments = Payments(game)
        self.building = True
        self.began, self.built, self.trains = {}, set(), {}
        self.crossings = {it.name: it for it in game.board.map.crossings}

    def note(self, happened):
        rules, level = self.game.rules, Counter()
        for event in happened:
            self.paid += self.payments.note(event, self.reached)
            match event:
                case events.RunDrawn():
                    self.extra = 0
                case events.PrizeRaised(distance):
                    self.extra = distance // rules.runs.distance_per_unit
                case events.Built(players, path, points):
                    if players[0] not in self.began:
                        city = self.began[players[0]] = self.game.board.map.city_at(path[0])
                        self.reached[city].add(players[0])
                        self.paid += city.start_bonus
                    self.link(path, *players)
                    self.paid -= 0 if self.building else points
                case events.FerryBought(player, name):
                    self.link(self.game.board.crossing_named(name).ferry.ends, player)
                    self.paid -= rules.ferry.price
                case events.Worked(player, name, points, missing):
                    self.paid -= 0 if self.building else points
                    if not missing:
                        self.built.add(name)
                        self.link(self.crossings[name].ends, player)
                case events.Joined(player, name):
                    self.link(self.crossings[name].ends, player)
                case events.Entered(players, route):
                    self.trains[players[0]] = route
                case events.Passed(players):
                    self.trains.pop(players[0], None)
                case events.BuildingEnded():
                    self.building = False
                case events.Placed(_, place):
                    level[place] += 1
        if not isinstance(self.game.step, EntryTurn):
            steps = [set(it) for route in self.trains.values() for it in pairwise(route)]
            unowned = [it for name, it in self.crossings.items() if name not in self.built]
            self.paid -= sum((it.toll or 0) * steps.count(set(it.ends)) for it in unowned)
            self.paid -= rules.runs.entry_fee * len(self.trains)
            self.started = len(self.trains) or self.started
            self.trains.clear()
        for place, trains in level.items():
            self.paid += sum(self.prizes()[place - 1 :][:trains]) // trains * trains

    def prizes(self):
        runs = self.game.rules.runs
        table = {0: runs.prizes} | dict(runs.prizes_by_trains or ())
        first, *others = table[max(it for it in table if it <= self.started)]
        return [first + self.extra, *others]

    def link(self, hexes, *players):
        money = self.game.rules.money
        for city in set(filter(None, map(self.game.board.map.city_at, hexes))):
            bonuses = [money.city_bonus if city.bonus is None else city.bonus, *money.later_bonus]
            if city.numbers and self.reached[city].isdisjoint(players):
                self.paid += sum(bonuses[len(self.reached[city]) :][:1])
            self.reached[city].update(players)


class Payments:
    """Keeps accounts of its own, in which it makes the house rules' payments itself."""

    def __init__(self, game):
        self.rules, self.cash = game.rules, dict(game.cash)
        self.links, self.ferries = Counter(), Counter()
        self.run, self.is_open, self.trains, self.placed, self.winning = 0, False, {}, (), set()

    def note(self, event, reached):
        """Returns what falls due from the bank."""
        due = []
        if self.is_open and isinstance(event, events.BudgetSet | events.RunBegan | events.Outcome):
            self.is_open, due = False, [("run-ends", self.run)]
        match event:
            case events.Paid(payer, payee, amount, reason) if reason != "payment":
                for name in self.cash:
                    self.cash[name] += amount * ((name == payee) - (name == payer))
                self.winning.update(self.placed if reason == "prize" else ())
            case events.Built(players, path):
                self.links.update(players * (len(path) - 1))
            case events.FerryBought(player):
                self.ferries[player] += 1
            case events.RunDrawn():
                self.run, self.is_open, self.trains, self.winning = self.run + 1, True, {}, set()
            case events.Entered(players):
                self.trains[players[0]] = players
            case events.Passed(players):
                self.trains.pop(players[0], None)
            case events.Placed(players):
                self.placed = players
            case events.RoundBegan(round) if round > 1:
                due.append(("round-ends", round - 1))
            case events.BuildingEnded():
                due.append(("building-ends", 0))
            case events.Outcome():
                due.append(("game-ends", 0))
        return sum(
            self.make(it, reached)
            for when, number in due
            for it in self.rules.payments
            if it.when == when and number % it.every == 0
        )

    def make(self, payment, reached):
        cities = Counter(name for city, names in reached.items() if city.numbers for name in names)
        cash = dict(self.cash)

        def most(counts):
            return [it for it in cash if counts[it] == max(counts[name] for name in cash)]

        names = {
            "everyone": list(cash),
            "richest": most(cash),
            "poorest": most({name: -it for name, it in cash.items()}),
            "most-cities": most(cities),
            "most-links": most(self.links),
            "losers": {it for team in self.trains.values() for it in team} - self.winning,
        }[payment.who]
        counts = {"city": cities, "link": self.links, "ferry": self.ferries, "cash": cash}
        for name in names:
            times = max(counts[payment.per][name], 0) // payment.each if payment.per else 1
            self.cash[name] += times * payment.amount
        return sum(self.cash.values()) - sum(cash.values())


def pieces_of_network(game, seat):
    board, track = game.board, game.state.track
    joins = [{link // 6, board.far_end[link]} for link, team in track.lines if seat in team]
    joins += [{it.port, it.far_port} for it in track.ferries_of(seat)]
    joins += [set(it.ends) for it in track.crossings_of(seat)]
    joins += [set(board.spans[leg].ends) for leg, by in track.joined if by == seat]
    pieces = []
    for join in joins:
        touched = [it for it in pieces if it & join]
        pieces = [it for it in pieces if not it & join] + [join.union(*touched)]
    return pieces


def test_random_play_keeps_what_must_always_hold():
    seen = Counter()

    @settings(max_examples=160, suppress_health_check=list(HealthCheck))
    @given(any_board(), st.integers(2, 6), st.integers(0, 1 << 30))
    def play(board, players, seed):
        game, random = Game(board, player_names()[:players]), Random(seed)
        bank, before = Bank(game), snapshot(game)
        for _ in range(MOST_ATTEMPTS):
            if not game.step:
                break
            move = any_attempt(game, random)
            assert parse_move(str(move)) == move
            try:
                happened = game.play(move)
            except IllegalMoveError as refusal:
                assert snapshot(game) == before
                seen[refusal.message.code] += 1
                continue
            before, track_before = snapshot(game), before.track
            bank.note(happened)
            assert sum(game.cash.values()) == bank.paid
            assert game.cash == bank.payments.cash
            if before.track != track_before:
                for seat, network in enumerate(game.state.track.hexes_of):
                    assert pieces_of_network(game, seat) == ([set(network)] if network else [])
            for event in happened:
                assert "{" not in str(describe(event))
                seen[describe(event).code] += 1
            seen["joint-run"] += bool(getattr(move, "route", 0) and move.partner)

        assert snapshot(Game.from_record(read_game(game_text(game)))) == snapshot(game)
        if places := board.map.starts.get(players):
            assert not Counter(it.name for it in bank.began.values()) - Counter(places)
        assert cash_history(game)[-1] == game.cash
        for name, balance in balances(game).items():
            assert board.rules.money.start + balance.total() == game.cash[name]
        copy = Game.from_record(scenario_from(game))
        assert copy.cash == game.cash
        for name in game.cash:
            assert holdings(copy, name) == holdings(game, name)

    play()
    # Otherwise the games would be too tame to prove much.
    rare = "teamed-up joint-run ferry-bought parallel special-run over-cap tied closed game-over"
    rare += " worked crossing-built work-lost joined toll crossing start-bonus start-fee no-place"
    rare += " impassable under-crossing later-bonus carried shuffled prize-raised entry-fee"
    rare += " payment levy"
    assert [code for code in rare.split() if not seen[code]] == []


@cache
def playable_board(seed, house_rules):
    """With its warnings. Most maps have errors, and every bot is given the same seeds."""
    random = Random(seed)
    for _ in range(60):
        map = random.choice([archipelago] * 9 + [random_map])(random)
        map = with_features(map, random) if seed % 3 == 1 else map
        rules = rules_for(map, HouseRules("Any", json.loads(house_rules)))
        # These can keep the target out of reach.
        least = min(rules.runs.prizes_for(trains)[0] for trains in range(1, 7))
        if rules.payments or rules.runs.entry_fee or least < 5:
            rules = replace(rules, end=replace(rules.end, runs=rules.end.runs or 12))
        problems = check_map(map, rules)
        # Few valid maps have an islet, so half of the games wait for one.
        if not errors(problems) and (seed % 2 or "no-way-out" in {it.code for it in problems}):
            return Board(map, rules), problems
    return None, []


@pytest.mark.parametrize("bot", ["greedy", "planner", "club", "master", "random"])
def test_bots_finish_a_game_on_any_map_without_errors(bot):
    seen = Counter()

    @settings(
        max_examples=80 if bot in ("greedy", "planner") else 40,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.integers(0, 1 << 30), st.just({}) | any_changes, st.integers(2, 6), st.booleans())
    def play(seed, changes, players, deal_starts):
        # Hypothesis repeats a seed with other rules, which would leave few different maps.
        seed = Random(repr((seed, changes, players, deal_starts))).getrandbits(30)
        board, problems = playable_board(seed, json.dumps(changes))
        if board:
            game = play_game(board, [bot] * players, seed, deal_starts)
            assert game.winners
            ports = {end for ferry in board.map.ferries for end in ferry.ends}
            seen["start at a port"] += any(it.at in ports for it in board.map.start_cities)
            seen["crossing"] += any(isinstance(it, events.Worked) for it in game.events)
            seen.update({it.code for it in problems})

    play()
    assert seen["start at a port"] > 5
    assert seen["no-way-out"] > 0
    assert seen["crossing"] > 0


def holdings(game, name):
    seat, track = game.state.seat_of(name), game.state.track
    links = {link for link, owners in enumerate(track.owners) if owners >> seat & 1}
    work = {leg: points for (leg, by), points in track.work.items() if by == seat}
    return links, list(track.ferries_of(seat)), work, set(track.hexes_of[seat])


def test_random_rules_cover_every_key():
    keys = {group: set(values) for group, values in rules_data(Rules()).items()}
    assert {group: set(values) for group, values in RULE_VALUES.items()} == keys
