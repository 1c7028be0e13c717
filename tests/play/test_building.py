from dampfross.engine.game import Player
from dampfross.engine.map import Hex
from tests.editing.support import RIGHT, click, click_on, drag, enter, press, wait_until
from tests.game.support import FLAT, HILL, SOUND, idle_turns, new_game, row, with_cities
from tests.play.support import WITH_BOT, answer, answers, moves, open_game, preview

MEETING = {"Red": row(1, 12), "Blue": "A12-B12"}


def built(page, count):
    wait_until(lambda: len(moves(page)) >= count)
    return moves(page)[count - 1]


def test_pointing_shows_points_fees_and_bonus(window):
    wall = {"Red": row(4, 6), "Blue": "A8-B8-C8"}
    page = open_game(window, new_game(FLAT, "roll 3", track=wall))
    assert preview(page, "B11") == "5 points · fees 1 · bonus 6\nEnough for 3 of 5 links"


def test_a_click_builds_as_far_as_the_points_go_and_the_spent_turn_ends(window):
    page = open_game(window, new_game(FLAT, "roll 2"))
    click(page, "B11")
    assert built(page, 2) == "Red build B1-B2-B3"
    assert moves(page, 1) == ["Red done"]


def test_points_left_over_can_be_spent_or_given_up(window):
    page = open_game(window, new_game(FLAT, "roll 5"))
    click(page, "B4")
    assert built(page, 2) == f"Red build {row(1, 4)}"
    assert page.turn.prompt.text() == "Red may build for 2 points."
    assert page.accounts.cash[0].text() == "26"
    assert "Red gets 6 for linking Near first." in page.log.toPlainText()
    press(page, "Return")
    assert moves(page, 1) == ["Red done"]


def test_the_last_unlinked_cities_are_named(window):
    page = open_game(window, new_game(FLAT, "roll 6", track={"Red": row(1, 10)}))
    assert page.accounts.standing.text() == "Still unlinked: East and Middle."


def test_a_name_makes_way_for_track(window):
    page = open_game(window, new_game(FLAT, "roll 6"))
    on_track = FLAT.layout.centre(Hex.parse("B5"))

    def covered():
        names = page.canvas.names.city_names(page.canvas.scale)
        return [it.text for it in names if it.box.contains(*on_track)]

    assert covered() == ["Near"]
    drag(page, "B1", "B7")
    assert covered() == []


def test_a_drag_builds_just_its_links_without_gaps_and_can_turn_back(window):
    page = open_game(window, new_game(FLAT, "roll 6"))
    drag(page, "B1", "A2", "A6", "A4", "B4")
    assert moves(page, 1) == ["Red build B1-A2-A3-A4-B4"]


def test_a_click_on_a_start_city_says_where_to_begin(window):
    page = open_game(window, new_game(with_cities(FLAT, Middle={"start": True}), "roll 2"))
    click(page, "B11")
    assert "from Middle" in page.hint()
    click(page, "B2")
    assert built(page, 2) == "Red build B11-B10-B9"


def test_the_right_button_and_escape_build_nothing(window):
    page = open_game(window, new_game(FLAT, "roll 6"))
    preview(page, "B4")
    click(page, "B4", RIGHT)
    click(page, "B1")
    press(page, "Esc")
    assert moves(page) == ["roll 6"]
    assert "from West" not in page.hint()


def test_what_cannot_be_built_is_explained(window):
    page = open_game(window, new_game(HILL, "roll 2"))
    drag(page, "C2", "C1")
    assert page.turn.notice.text() == "A barrier lies between C2 and C1."
    drag(page, "C2", "C3")
    assert page.turn.notice.text() == "That costs 3 points, and the roll has 2 left."
    assert moves(page) == ["roll 2"]
    assert not page.undo_stack.count()


def test_a_ferry_is_offered_once_the_track_is_at_its_port(window):
    page = open_game(window, new_game(SOUND, "roll 2"))
    assert preview(page, "A10") == "Abroad is foreign land. No track can get here."
    assert preview(page, "A6") == "2 points\nOn by North, to be bought for 6"
    click(page, "A6")
    assert "Buy the ferry North for 6" in answers(page)
    assert page.turn.prompt.text() == "Nothing is left to build with."
    click(page, "A6")
    built(page, 3)
    assert moves(page)[1:3] == ["Red build A1-A2-A3", "Red buy North"]


def test_the_phase_can_be_closed_once_the_rules_allow_it(window):
    idle = idle_turns("Red", "Blue", "Blue", "Red", "Red", "Blue")
    page = open_game(window, new_game(FLAT, idle + "roll 1", track=MEETING))
    answer(page, "Close the phase")
    assert "Blue closes the building phase" in page.log.toPlainText()


def test_two_people_team_up_and_build_together(window):
    page = open_game(window, new_game(FLAT, track=MEETING))
    click_on(page.timeline.real_dice)
    answer(page, "Team up with Blue")
    assert page.turn.prompt.text().startswith("Blue, will you take a joint turn with Red?")
    answer(page, "Agree")
    enter(page, "6")
    enter(page, "3")
    click(page, "B24")
    assert built(page, 4) == f"Red build {row(12, 18)}"
    assert moves(page)[0] == "Red+Blue joint"


def test_a_bot_weighs_a_persons_proposal(window):
    nearly_there = MEETING | {"Blue": "A12-B12 B22-B23"}
    page = open_game(window, new_game(FLAT, players=WITH_BOT, track=nearly_there))
    answer(page, "Team up with Blue")
    wait_until(page.turn.notice.text)
    assert page.turn.notice.text() == "Blue declines. Blue expects more from building alone."
    assert answers(page)[0] == "Roll"

    page = open_game(window, new_game(FLAT, players=WITH_BOT, track=MEETING))
    answer(page, "Team up with Blue")
    assert built(page, 1) == "Red+Blue joint"


def test_a_bot_asks_a_person_and_plays_alone_if_refused(window):
    players = [Player("Red", "greedy"), Player("Blue")]
    game = new_game(FLAT, players=players, track=MEETING, rules={"money.city_bonus": 0})
    page = open_game(window, game)
    answer(page, "Decline")
    assert built(page, 1).startswith("roll")

    page = open_game(window, game)
    answer(page, "Agree")
    assert moves(page)[0] == "Red+Blue joint"
