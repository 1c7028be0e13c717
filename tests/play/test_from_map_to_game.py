from dataclasses import replace

from dampfross.editor.features.play.seat_box import SeatBox
from dampfross.editor.features.rules.chooser import RulesChoice
from dampfross.engine.bots import BOTS
from dampfross.engine.game import Build, BuildTurn, Phase, events
from dampfross.engine.map import City, Hex
from dampfross.engine.rules import HouseRules
from tests.editing.support import (
    answering,
    button,
    click,
    click_button,
    click_on,
    file_named,
    fill_in,
    paint_playable_map,
    press,
    wait_until,
)
from tests.game.support import FLAT, HILL, SOUND
from tests.play.support import answer, answers, moves, pick, preview


def play_as_a_person(page):
    """Head for unlinked cities, buy any ferry, and enter each run on the best route."""
    while True:
        wait_until(lambda: page.result or page.table.open_step or page.table.open_proposal)
        if page.result:
            return
        game, step = page.table.game, page.table.open_step
        wait_until(lambda: not (page.choice and page.choice.searching))
        ferries = [words for words in answers(page) if words.startswith("Buy")]
        made = len(game.moves)
        if ferries:
            answer(page, ferries[0])
        elif page.choice and page.choice.offer and not page.table.proposal:
            answer(page, "Enter the run")
        elif isinstance(step, BuildTurn) and game.state.track.unlinked:
            goal = game.board.hexes[max(game.state.track.unlinked)]
            preview(page, goal)
            click(page, goal)
        if len(game.moves) == made:
            click_on(next(it for it in page.turn.buttons if it.isDefault()))


def test_a_map_is_painted_saved_opened_and_played_to_the_end(window, tmp_path):
    paint_playable_map(window)
    with answering(file_named(tmp_path / "sundland.yaml")):
        press(window, "Ctrl+S")
    press(window, "Ctrl+W")
    with answering(file_named(tmp_path / "sundland.yaml")):
        press(window, "Ctrl+O")
    sheet = window.page

    def two_seats(dialog):
        fill_in(dialog.count, "2")
        dialog.rules.choose(RulesChoice(HouseRules("Short", {"end": {"target": 120}})))
        click_button(dialog, "Play")

    with answering(two_seats):
        press(window, "F5")
    page = window.page
    pick(page.timeline.speed, "Instant")
    play_as_a_person(page)

    game = page.table.game
    assert game.phase is Phase.OVER
    assert max(game.cash.values()) >= 120
    assert any(move.startswith("Red build") for move in moves(page))
    assert any(isinstance(it, events.Entered) and "Red" in it.players for it in game.events)
    click_button(page.result, "Back to the map")
    assert window.page is sheet


def test_editing_the_map_leaves_the_game_as_it_is_and_offers_a_restart(window):
    sheet = window.add_map(FLAT)

    def in_this_order(dialog):
        click_on(dialog.by_lot)
        click_button(dialog, "Play")

    with answering(in_this_order):
        press(window, "F5")
    page = window.page
    answer(page, "Roll")
    press(window, "F5", "B", "2")
    click(sheet, "A8")
    window.tabs.setCurrentWidget(page)
    assert (page.canvas.map, len(moves(page))) == (FLAT, 1)
    click_button(page, "Start again on the new map")
    assert (page.canvas.map.symbol_at(Hex.parse("A8")), moves(page)) == ("^", [])
    press(window, "Ctrl+Z")
    assert (page.canvas.map, len(moves(page))) == (FLAT, 1)


def test_the_bots_get_ready_while_the_seats_are_chosen(window, monkeypatch):
    window.add_map(FLAT)
    jobs, submit = [], window.workers.bots.submit
    monkeypatch.setattr(window.workers.bots, "submit", lambda job: jobs.append(submit(job)))
    with answering(button("Cancel")):
        press(window, "F5")
    [rehearsal] = jobs
    assert any(isinstance(move, Build) for move in rehearsal.result().moves)


def test_every_bot_is_an_opponent_and_the_weakest_comes_first(qapp):
    box = SeatBox(None)
    listed = [box.itemData(row) for row in range(box.count())]
    assert listed == [None, "random", "greedy", "planner", "club", "master"]
    assert set(listed[1:]) == set(BOTS)


def test_seats_are_checked_and_remembered(window):
    window.add_map(FLAT)

    def first(dialog):
        fill_in(dialog.count, "4")
        fill_in(dialog.rows[3].name, "Red")
        assert dialog.trouble.text() == "Two players are called Red."
        assert not dialog.play.isEnabled()
        fill_in(dialog.rows[3].name, "Oma")
        pick(dialog.rows[3].seat, "Person")
        pick(dialog.rows[2].seat, "Master")
        assert dialog.rows[2].seat.toolTip() == "Looks ahead, and plays against the leader."
        pick(dialog.rules, "Quick game")
        click_button(dialog, "Play")

    with answering(first, button("Play")):
        press(window, "F5", "F5", "F5")
    seats = {player.name: player.bot for player in window.page.play.players}
    assert seats == {"Red": None, "Blue": "club", "Green": "master", "Oma": None}
    assert window.page.table.game.rules.build.shared_roll


def test_rules_that_cannot_work_on_the_map_are_reported_before_play(window):
    walled = replace(HILL, terrain=("..^^ss", ".^^^..", "..^...", "..^^o_"))
    window.add_map(replace(walled, rules={"build": {"dice": "1d5"}}))

    def steep_slopes(dialog):
        assert dialog.play.isEnabled()
        dialog.rules.choose(RulesChoice(HouseRules("Steep", {"costs": {"slope": 8}})))
        assert "Two" in dialog.trouble.text()
        assert not dialog.play.isEnabled()
        click_button(dialog, "Cancel")

    with answering(steep_slopes):
        press(window, "F5")


def test_a_map_that_needs_other_rules_can_be_played_by_choosing_them(window):
    abroad = City("Yonder", Hex.parse("A9"), (21,))
    window.add_map(replace(SOUND, cities=(*SOUND.cities, abroad)))

    def expert(dialog):
        assert "Yonder lies in Abroad" in dialog.trouble.text()
        assert not dialog.play.isEnabled()
        pick(dialog.rules, "Dampfross for experts")
        click_button(dialog, "Play")

    with answering(expert):
        press(window, "F5")
    assert window.page.table.game.rules.build.abroad
