from random import Random

import pytest

from dampfross.engine.bots import make_bot
from dampfross.engine.bots.table import next_move
from dampfross.engine.files import load_game, shipped_scenarios, validate_file
from dampfross.engine.game import Game, Phase, Setup
from dampfross.engine.map import parse_path
from tests.editing.support import (
    RIGHT,
    answering,
    button,
    click,
    click_button,
    click_on,
    drag,
    file_named,
    fill_in,
    press,
    steps,
    type_text,
)
from tests.game.support import FLAT, SOUND, new_game, row
from tests.play.support import answer, open_game, pick


@pytest.fixture
def page(window):
    window.add_map(SOUND)
    with answering(button("Set up a scenario")):
        press(window, "F5")
    return window.page


def test_a_scenario_is_set_up_on_the_board_saved_and_played_again_and_again(window, page, tmp_path):
    drag(page, "A1", "A3")
    click(page, "A4")
    click_on(page.pens[1])
    drag(page, "A6", "A8", "B7")
    drag(page, "A8", "B7", button=RIGHT)
    fill_in(page.cash[1], "35")
    pick(page.phase, "The first run")
    fill_in(page.name, "No")
    click_on(page.notes)
    type_text(page, "Mind the ferry.")
    with answering(file_named(tmp_path / "sound.yaml")):
        press(window, "Ctrl+S")
    press(window, "Ctrl+W")

    saved = load_game(tmp_path / "sound.yaml")
    track = {"Red": (parse_path("A1-A2-A3"),), "Blue": (parse_path("A6-A7-A8"),)}
    assert saved.setup == Setup(Phase.RUN, {"Blue": 35}, track, {"Red": ("North",)})
    assert (saved.name, saved.notes, saved.moves) == ("No", "Mind the ferry.", ())
    game = window.opener.open(tmp_path / "sound.yaml")
    assert (game.title(), game.table.game.cash["Blue"]) == ("No", 35)
    assert game.notes.isVisible()
    assert game.file() is None


def test_each_change_is_undone_under_its_name(window, page):
    drag(page, "A1", "A3")
    fill_in(page.cash[0], "135")
    click(page, "A2", RIGHT)
    assert steps(page) == ["Lay track", "Change Red's cash", "Lift track"]
    assert page.record().setup.track == {}
    press(page, "Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (page.record().setup, page.cash[0].value()) == (Setup(), 20)
    assert not page.is_modified()


def test_track_that_the_land_forbids_is_refused_with_the_reason(page):
    drag(page, "A3", "A4")
    assert page.notice.text() == "A3-A4 would touch water."
    assert steps(page) == []


def test_a_setup_without_a_possible_run_is_pointed_out(page):
    pick(page.phase, "The first run")
    assert page.trouble.isVisible()


def test_the_position_on_show_becomes_a_scenario_with_the_player_on_turn_first(window):
    played = f"roll 3, Red build {row(1, 4)}, Red done, roll 1, Blue build B1-A2"
    press(open_game(window, new_game(FLAT, played)), "PgUp")
    click_button(window.page, "Make a scenario")
    click_button(window.page, "Play it")
    game = window.page.table.game
    assert list(game.cash.items()) == [("Blue", 20), ("Red", 26)]
    assert game.setup.track == {"Red": (parse_path(row(1, 4)),)}
    answer(window.page, "Roll")


def test_three_scenarios_are_shipped():
    assert len(shipped_scenarios()) >= 3


@pytest.mark.parametrize("name", shipped_scenarios())
def test_a_shipped_scenario_explains_itself_and_can_be_played_to_the_end(name):
    record = load_game(name)
    assert record.name
    assert record.notes
    assert not validate_file(shipped_scenarios()[name])
    game, dice = Game.from_record(record), Random(1)
    bots = {seat: make_bot("greedy", seat, 1) for seat in range(len(record.players))}
    while game.step:
        game.play(next_move(game, bots, dice))
    assert game.outcome.why in ("target", "last-run")
