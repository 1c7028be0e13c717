"""Exact words come from greedy, whose play is fixed. The master's hints need only be sound."""

from dataclasses import replace
from random import Random

import pytest

from dampfross.engine.bots import advice, make_bot
from dampfross.engine.bots.advice import Orders, hint, play_bots
from dampfross.engine.bots.capped import Standing
from dampfross.engine.bots.table import next_move
from dampfross.engine.files import load_board, load_rules
from dampfross.engine.game import DiceStep, Game, Joint, Player, parse_move
from dampfross.engine.map import parse_path
from tests.game.support import FLAT, SOUND, new_game, row

DRAWN = "roll 1 1, roll 1 3"


def said(found):
    return " ".join(map(str, found.words))


def test_a_building_hint_has_the_whole_turn_and_where_it_leads():
    found = hint(new_game(FLAT, "roll 5").record(), "greedy")
    assert said(found) == (
        "Build from West to Near for 3 points. That earns a bonus of 6. "
        "Build from Near to B6 for 2 points. Later it leads on to Middle."
    )
    assert list(map(str, found.moves)) == [
        f"Red build {row(1, 4)}",
        f"Red build {row(4, 6)}",
        "Red done",
    ]
    assert found.ahead == (parse_path(row(6, 11)),)


def test_a_ferry_is_named_with_its_price_and_shown():
    game = new_game(SOUND, "roll 1", track={"Red": "A1-A2-A3"})
    found = hint(game.record(), "greedy")
    assert said(found).startswith("Buy the ferry North for 6.")
    assert found.track[0] == parse_path("A3-A4-A5-A6")


def test_an_entry_comes_with_its_terms_and_a_loss_is_passed_up():
    table = {"runs": True, "track": {"Red": row(1, 8), "Blue": row(8, 11)}}
    found = hint(new_game(FLAT, DRAWN, **table).record(), "greedy")
    assert said(found) == "Enter on the route of length 10, for fares of 3."
    assert found.moves == (found.offer.move,)
    dear = new_game(FLAT, DRAWN, rules={"runs.fare": 7, "runs.joint": False}, **table)
    assert hint(dear.record(), "greedy").moves == (parse_move("Red pass"),)


def test_a_partner_is_suggested_only_until_one_has_declined():
    track = {"Red": row(1, 6), "Blue": row(6, 11)}
    record = new_game(FLAT, DRAWN, runs=True, track=track, rules={"runs.fare": 5}).record()
    found = hint(record, "greedy")
    assert (found.moves, str(found.proposal)) == ((), f"Red+Blue run {row(1, 11)}")
    assert said(hint(record, "greedy", may_propose=False)) == "Pass."
    assert said(hint(record, "greedy", found.proposal)) == "Agree."


def test_a_hint_to_decline_gives_the_reason():
    track = {"Red": row(1, 12), "Blue": "A12-B12 B22-B23"}
    found = hint(new_game(FLAT, track=track).record(), "greedy", Joint("Red", "Blue"))
    assert said(found) == "Decline. Blue expects more from building alone."


@pytest.mark.parametrize("rules", ["dampfross", "quick"])
def test_a_whole_game_can_be_played_by_the_masters_hints(rules):
    game, dice = (
        Game(load_board("sundland", load_rules(rules)), ["Red", "Blue", "Green"]),
        Random(1),
    )
    bots = {seat: make_bot("greedy", seat, 1) for seat in (1, 2)}
    while step := game.step:
        if step.seat != 0 or (isinstance(step, DiceStep) and not step.partners()):
            game.play(next_move(game, bots, dice))
            continue
        found = hint(game.record(), "master")
        assert found.words
        assert found.moves == hint(game.record(), "master").moves
        assert not found.offer or found.offer.standing is not Standing.RULED_OUT
        for move in [found.proposal] if found.proposal else found.moves or [step.roll(dice)]:
            game.play(move)
    assert game.winners


def test_hints_change_nothing_in_how_the_bots_play_on(monkeypatch):
    monkeypatch.setattr(advice, "_SLICE", -1)  # One move at a time, whatever the clock says.
    players = [Player("Red", "club"), Player("Blue", "planner"), Player("Green", "random")]

    def played(with_hints):
        advice._bot.cache_clear()
        record = Game(load_board("sundland"), players).record()
        game = Game.from_record(record)
        while game.step and len(game.moves) < 250:
            record = replace(record, moves=tuple(game.moves))
            if with_hints and not isinstance(game.step, DiceStep):
                hint(record, "master")
            game.play(*play_bots(record, Orders(1, len(game.moves))).moves)
        return game.moves

    assert played(with_hints=True) == played(with_hints=False)
