import math

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, QSize
from PySide6.QtTest import QTest

from dampfross.editor.drawing.shapes import square
from dampfross.editor.drawing.train import train_size
from dampfross.engine.map import Hex
from dampfross.engine.messages import UNKNOWN
from tests.drawing.support import pixels
from tests.editing.support import (
    LEFT,
    RIGHT,
    between,
    choose_in_menu,
    click,
    click_on,
    click_row,
    enter,
    press,
    submenu,
    wait_until,
)
from tests.game.support import FLAT, new_game, row
from tests.play.support import answer, answers, moves, offers, open_game, pick, show_view

DRAWN = "roll 1 1, roll 1 3,"
BYPASS = "B1-A2-" + row(3, 11, "A") + "-B11"
TWO_WAYS = {"Red": BYPASS + " B1-B2", "Blue": row(2, 11)}
BOTH = {"Red": row(1, 11), "Blue": row(1, 11)}


def running(window, moves=DRAWN, speed="INSTANT", **table):
    page = open_game(window, new_game(FLAT, moves, runs=True, **table), speed)
    click_on(page.timeline.real_dice)
    return page


def test_routes_are_offered_with_length_fares_odds_and_gain(window):
    page = running(window, track=TWO_WAYS, rules={"runs.prizes": [20, 20]})
    assert page.accounts.heading.text() == "Run 1: West → Middle"
    free, short = offers(page)
    assert (free[:2], free[4], short) == (["11", "0"], "+20.0", ["10", "9", "50%", "50%", "+11.0"])
    assert (
        page.turn.offers.detail.text()
        == "No fares. The odds assume that Blue (length 10) will enter."
    )
    click_row(page.turn.offers.routes, 1)
    press(page, "Return")
    assert moves(page, 1) == [f"Red run {row(1, 11)}"]


def test_the_odds_count_the_trains_entered_so_far(window):
    page = running(window, DRAWN + f"Red run {row(1, 11)}", track=BOTH)
    assert offers(page) == [["10", "0", "50%", "50%", "+15.0"]]


def test_a_route_is_drawn_by_clicks_and_a_point_can_be_taken_back(window):
    page = running(window, track={**TWO_WAYS, "Red": TWO_WAYS["Red"] + " B5-A6"})
    offered = len(offers(page))
    click(page, "B9")
    wait_until(lambda: not page.turn.buttons[0].isEnabled())
    press(page, "Backspace")
    for place in "B2", "B3", "B4", "B5", "A6", "B11":
        click(page, place)
    wait_until(lambda: len(offers(page)) > offered)
    answer(page, "Enter the run")
    assert moves(page, 1) == [f"Red run {row(1, 5)}-{row(6, 11, 'A')}-B11"]


def test_whose_line_is_paid_is_chosen_by_stretch_and_by_link(window):
    track = {"Red": row(1, 8), "Blue": row(8, 11), "Green": row(8, 11)}
    page = running(window, players="Red Blue Green", track=track)
    offers(page)
    menu = page.turn.offers.payee_menu
    menu.popup(page.mapToGlobal(page.rect().center()))
    [stretch] = menu.actions()
    assert stretch.text() == "B8 to Middle, 3 links"
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(stretch).center())
    wait_until(submenu(menu, stretch).isVisible)
    green = submenu(menu, stretch).actions()[1]
    QTest.mouseClick(
        submenu(menu, stretch), LEFT, pos=submenu(menu, stretch).actionGeometry(green).center()
    )
    click(page, between(page, "B9 B10"), RIGHT)
    answer(page, "Enter the run")
    assert moves(page, 1) == [f"Red run {row(1, 8)} Green:B8-B9 Blue:B9-B10 Green:B10-B11"]


def test_an_entry_over_the_cap_is_made_anew_or_withdrawn(window):
    moves_so_far = DRAWN + f"Red run {row(1, 11)}, Blue pass"
    page = running(window, moves_so_far, track=TWO_WAYS, rules={"runs.fare_cap": 5})
    assert "Red would owe Blue 9" in page.log.toPlainText()
    assert [it[:2] for it in offers(page)] == [["11", "0"]]
    assert answers(page) == ["Enter the run", "Withdraw"]
    answer(page, "Enter the run")
    assert page.table.game.cash == {"Red": 40, "Blue": 20}


def test_two_people_run_jointly(window):
    page = running(window, track={"Red": row(1, 6), "Blue": row(6, 11)})
    assert offers(page)[0][1] == "5"
    pick(page.turn.offers.partner, "With Blue")
    assert offers(page) == [["10", "0", "100%", "0%", "+10.0"]]
    answer(page, "Ask Blue")
    answer(page, "Decline")
    assert page.turn.notice.text() == "Blue declines."
    answer(page, "Ask Blue")
    assert "Each of you can expect +10.0." in page.turn.prompt.text()
    answer(page, "Agree")
    assert page.table.game.cash == {"Red": 30, "Blue": 30}


def test_a_proposal_says_on_whom_its_odds_count(window):
    track = {"Red": row(1, 6), "Blue": row(6, 11), "Green": row(1, 11)}
    page = running(window, players="Red Blue Green Yellow", track=track)
    pick(page.turn.offers.partner, "With Blue")
    answer(page, "Ask Blue")
    words = page.turn.prompt.text()
    assert "chance of 50% for first place" in words
    assert "that Green (length 10) will enter. Entering alone would not pay for Yellow." in words


def test_a_route_that_the_cap_rules_out_is_not_listed_and_cannot_be_entered_if_drawn(window):
    track = {"Blue": TWO_WAYS["Red"], "Red": TWO_WAYS["Blue"]}
    page = running(window, DRAWN + "Red pass", track=track, rules={"runs.fare_cap": 5})
    assert offers(page) == [["11", "0", "100%", "0%", "+20.0"]]
    assert page.turn.offers.ruled_out.text().endswith("length 10: Blue would owe Red 9.")
    for place in range(2, 12):
        click(page, f"B{place}")
    wait_until(lambda: len(offers(page)) == 2)
    assert offers(page)[1] == ["10", "9", *[UNKNOWN] * 3]
    assert page.turn.offers.detail.text().endswith("the cap is 5. That rules out this route.")
    press(page, "Return")
    assert moves(page, 1) == ["Red pass"]


def test_a_game_hides_layers_of_its_own_also_under_a_route(window):
    map = window.add_map(FLAT)
    page = running(window, track=BOTH)
    offers(page)

    def is_city_drawn():
        middle = page.canvas.position_of(Hex.parse("B4"))
        blue, _, red, _ = pixels(page.canvas.grab(QRect(middle, QSize(2, 2))).toImage()).T
        return (red.astype(int) - blue).max() < 60

    assert is_city_drawn()
    choose_in_menu(window, "View", "Layers", "Show cities")
    assert not is_city_drawn()
    window.tabs.setCurrentWidget(map)
    assert (map.canvas.board_style.hidden, window.layers.reminder.isVisible()) == (set(), False)
    assert window.commands["layer_cities"].isChecked()
    window.tabs.setCurrentWidget(page)
    click_on(window.layers.reminder)
    assert is_city_drawn()


def test_typed_rolls_move_the_trains_along_their_routes(window):
    entered = DRAWN + f"Red run {row(1, 11)}, Blue run {row(1, 11)}"
    page = running(window, entered, "NORMAL", track=BOTH)
    start, fifth = (FLAT.layout.centre(Hex.parse(it)) for it in ("B1", "B5"))
    page.table.set_paused(False)
    enter(page, "4")
    assert page.turn.dice.pips == (4,)
    wait_until(lambda: start[0] + 1 < page.position.trains.places()[0][0][0] < fifth[0])
    wait_until(lambda: page.position.trains.places()[0][0] == pytest.approx(fifth))
    assert math.dist(page.position.trains.places()[1][0], start) < 3


def test_trains_wait_beside_the_city_clear_of_its_name_and_of_each_other(window):
    page = running(window, DRAWN + f"Red run {row(1, 11)}, Blue run {row(1, 11)}", track=BOTH)
    size, canvas = 0.9 * train_size(1 / page.canvas.scale), page.canvas
    trains = [
        QRectF(x - size.width() / 2, y - size.height() / 2, size.width(), size.height())
        for (x, y), _ in page.position.trains.places()
    ]
    [name] = [it.box for it in canvas.names.city_names(canvas.scale) if it.text == "West"]
    city = square(FLAT.layout.centre(Hex.parse("B1")), 0.4)
    assert not any(train.intersects(it) for train in trains for it in (name, city))
    assert not trains[0].intersects(trains[1])


def test_a_route_leaves_the_numbers_of_its_cities_to_be_read(window):
    page = running(window, track=BOTH)
    offers(page)
    middle = page.canvas.position_of(Hex.parse("B4"))
    city = pixels(page.canvas.grab(QRect(middle - QPoint(5, 5), QSize(11, 11))).toImage())
    blue, _, red, _ = city.transpose(2, 0, 1)
    assert (red - blue).max() < 60


def test_enter_passes_rather_than_run_at_a_loss(window):
    track = {"Red": "B1-B2", "Blue": row(2, 11)}
    page = running(window, track=track, rules={"runs.fare": 3, "runs.fare_cap": None})
    assert offers(page) == [["10", "27", "50%", "50%", "−12.0"]]
    press(page, "Return")
    assert moves(page, 1) == ["Red pass"]


def test_a_typed_roll_that_the_dice_cannot_show_is_refused(window):
    page = open_game(window, new_game(FLAT))
    click_on(page.timeline.real_dice)
    for typed in "7", "six", "", "1 2 3":
        page.table.tell("")
        enter(page, typed)
        assert moves(page) == []
        assert "die" in page.turn.notice.text(), typed


def test_drawn_numbers_are_crossed_off_when_runs_are_counted(window):
    page = running(window, "roll 1 1", track=BOTH, rules={"end.runs": 2})
    enter(page, "12")
    assert "12 does not fit and is rolled again." in page.log.toPlainText()
    enter(page, "1 3")
    show_view(page, "Used numbers")
    assert [n for n in (11, 12, 13, 14) if page.numbers.cells[n].font().strikeOut()] == [11, 13]

    uncounted = running(window, track=BOTH)
    assert not uncounted.views.isTabVisible(uncounted.views.indexOf(uncounted.numbers))
