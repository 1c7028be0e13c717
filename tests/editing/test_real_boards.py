"""Crossings, larger cities, shared numbers, start places and hex names, by mouse and keys."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt

from dampfross.editor.editing.document.selection import ItemType
from dampfross.editor.editing.panels.numbers import NumbersPanel
from dampfross.editor.editing.panels.problems import ProblemsPanel
from dampfross.editor.editing.panels.tool import ToolPanel
from dampfross.editor.features.finding.matches import named_hex
from dampfross.editor.features.special_runs.panel import SpecialRunsPanel
from dampfross.engine.files import load_map, read_map
from dampfross.engine.game import Board, Game, Player, events
from dampfross.engine.map import Edge, Hex, Map, Naming, Structure
from dampfross.engine.map.kinds import special_runs
from tests.editing.support import (
    answering,
    choose_in_menu,
    click,
    click_button,
    click_on,
    drag,
    enter,
    file_named,
    fill_in,
    hexes,
    place_city,
    point_at,
    press,
    problem_codes,
    steps,
    type_text,
    wait_until,
)
from tests.game.support import new_game, play
from tests.play.support import answer, answers, moves, open_game, pick, preview
from tests.play.test_from_map_to_game import play_as_a_person

CTRL = Qt.KeyboardModifier.ControlModifier
_BOX = QPoint(8, 9)
"""Where the box of a wide check box lies."""
GROUND = ("....~~....^^....",) * 8


@pytest.fixture
def page(window):
    return window.add_map(Map("Firth", GROUND))


def form(window, kind):
    return window.docks.panel(ToolPanel).form(kind)


def set_field(field, text):
    fill_in(field, text)
    press(field, "Return")


def lay(page, start, end):
    press(page, "G")
    click(page, start)
    click(page, end)
    return page.document.map.crossings[-1]


def test_two_clicks_lay_what_the_land_asks_for(page):
    laid = [lay(page, *ends) for ends in (("C4", "C7"), ("C10", "C13"), ("G1", "G3"))]
    assert [(it.name, it.kind, it.points) for it in laid] == [
        ("Bridge", Structure.BRIDGE, 9),
        ("Tunnel", Structure.TUNNEL, 9),
        ("Line", Structure.LINE, 2),
    ]
    assert list(laid[0].route) == hexes("C4 C5 C6 C7")
    assert steps(page) == ["Lay crossing"] * 3


def test_an_end_in_the_water_is_refused_and_a_drag_moves_an_end(page):
    press(page, "G")
    click(page, "C5")
    assert page.notice.text() == "A crossing begins and ends on land."
    lay(page, "C4", "C7")
    drag(page, "C7", "C8")
    assert page.document.map.crossings[0].ends == tuple(hexes("C4 C8"))
    press(page, "Ctrl+Z")
    assert page.document.map.crossings[0].ends == tuple(hexes("C4 C7"))


def test_a_short_crossing_is_selected_by_a_click_and_deleted(page):
    lay(page, "A1", "A2")
    press(page, "Esc")
    click(page, "A2")
    press(page, "Del")
    assert (page.document.map.crossings, steps(page)[-1]) == ((), "Delete crossing")


def test_a_city_grows_hex_by_hex_and_moves_as_a_whole(window, page):
    place_city(page, "C2", "Big")
    click_on(form(window, ItemType.CITY).grow)
    for at in "C3", "G9", "C4", "C3":
        click(page, at)
    assert page.notice.text() == "The hexes of Big must stay in one piece."
    press(page, "Esc")
    click(page, "C4", keys=CTRL)
    drag(page, "C3", "E3")
    assert list(page.document.map.cities[0].hexes) == hexes("E2 E3")


def test_renaming_and_deleting_a_city_reach_its_places(window):
    page = window.add_map(load_map("scotland"))
    press(page, "C")
    click(page, page.document.map.cities[2].also[0])
    set_field(form(window, ItemType.CITY).name, "Dùn Dè")
    assert "Dùn Dè" in page.document.map.starts[3]
    press(page, "Del")
    assert problem_codes(page).count("bad-starts") == 3


def test_a_column_of_places_must_be_full(window, page):
    place_city(page, "C2", "Big")

    def half_full(dialog):
        fill_in(dialog.places[3]["Big"], "2")
        click_button(dialog, "OK")
        assert dialog.refusal.text() == "For 3 players, give exactly 3 places, or none."
        click_button(dialog, "Cancel")

    with answering(half_full):
        choose_in_menu(window, "Map", "Players and starts…")
    assert page.document.map.starts == {}


def test_a_scheme_shows_in_the_preview_before_it_is_taken(window, page):
    def choose(dialog):
        pick(dialog.scheme, "A to N from the bottom, then 40 more")
        pick(dialog.letters, "the right")
        assert dialog.canvas.map.naming == Naming(Edge.RIGHT, Edge.TOP, "N", 40)
        assert dialog.verdict.text() == "The corners are B41, A1, B48 and A8."
        assert page.document.map.naming is None
        click_button(dialog, "OK")

    with answering(choose):
        choose_in_menu(window, "Map", "Hex names…")
    assert steps(page) == ["Change hex names"]


def make_board(window, page):
    """One of each feature. The hexes' printed numbers begin at 101."""

    def add_park(dialog):
        click_button(dialog, "Add a terrain")
        type_text(dialog, "park")
        click_on(dialog.rows[0].impassable, dialog.rows[0].impassable.rect().topLeft() + _BOX)
        click_button(dialog, "OK")

    with answering(add_park):
        choose_in_menu(window, "Map", "Terrains…")
    drag(page, "E8", "F8")
    city, crossing = form(window, ItemType.CITY), form(window, ItemType.CROSSING)
    place_city(page, "B2", "Big")
    click(page, "B3", keys=CTRL)
    press(page, "S")
    place_city(page, "G15", "Port")
    press(page, "S")
    set_field(city.start_bonus, "5")
    place_city(page, "G2", "Bay")
    place_city(page, "B9", "North")
    set_field(city.bonus, "3")
    place_city(page, "H9", "South", Qt.KeyboardModifier.ShiftModifier)
    click_on(window.docks.panel(NumbersPanel).cells[14], keys=CTRL)
    lay(page, "B4", "B7")
    set_field(crossing.name, "Firth Bridge")
    set_field(crossing.fare, "4")
    lay(page, "G4", "G7")
    pick(crossing.structure, "Causeway")
    click_on(crossing.ready, crossing.ready.rect().topLeft() + _BOX)
    set_field(crossing.toll, "2")
    lay(page, "D10", "D13")
    set_field(crossing.points, "4")

    def list_starts(dialog):
        click_on(dialog.meant[2])
        for name in "Big", "Port":
            fill_in(dialog.places[2][name], "1")
        click_button(dialog, "OK")

    def type_names(dialog):
        for at, name in ("H1", "A101"), ("A16", "h116"):
            click(dialog, at)
            enter(dialog, name)
        click_button(dialog, "OK")

    for title, answerer in ("Players and starts…", list_starts), ("Hex names…", type_names):
        with answering(answerer):
            choose_in_menu(window, "Map", title)
    choose_in_menu(window, "Map", "Special runs")
    panel = window.docks.panel(SpecialRunsPanel)
    click_on(panel.add)
    for roll in special_runs.all_rolls(1)[1:]:
        click_on(panel.form.rolls[roll])
    for place in "H110", "H111":
        set_field(panel.form.new_place, place)
    click_on(panel.form.lowland, panel.form.lowland.rect().topLeft() + _BOX)
    click_on(panel.played, panel.played.rect().topLeft() + _BOX)


MADE = read_map("""
format: dampfross-map/1
name: Firth
players: [2]
naming: {letters: bottom, numbers: left, first_number: 101}
terrain: |
  ....~~....^^....
  ....~~....^^....
  ....~~....^^....
  ....~~....^^....
  ....~~.p..^^....
  ....~~.p..^^....
  ....~~....^^....
  ....~~....^^....
terrains: [{name: park, symbol: p, colour: "#9bb88a", build: 1, impassable: true}]
cities:
  - {name: Big, at: B2, also: [B3], numbers: [11], start: true}
  - {name: Port, at: G15, numbers: [12], start: true, start_bonus: 5}
  - {name: Bay, at: G2, numbers: [13]}
  - {name: North, at: B9, numbers: [14], bonus: 3}
  - {name: South, at: H9, numbers: [14]}
shared_numbers: [14]
starts: {2: [Big, Port]}
crossings:
  - {name: Firth Bridge, kind: bridge, route: [B4, B5, B6, B7], points: 9, fare: 4}
  - {name: Bay Bridge, kind: causeway, route: [G4, G5, G6, G7], toll: 2}
  - {name: North Tunnel, kind: tunnel, route: [D10, D11, D12, D13], points: 4}
special_runs: {every: 4, table: [{roll: [1, 2, 3, 4, 5, 6], to: [A10, A11], lowland: true}]}
rules: {runs: {special: true}}
""")
STANDARD_NAME = re.compile(r"\b[A-H][0-9]{1,2}\b")


def test_a_board_with_each_feature_is_made_saved_and_played_to_the_end(window, page, tmp_path):
    make_board(window, page)
    assert problem_codes(page) == ["missing-number"]
    with answering(file_named(tmp_path / "firth.yaml")):
        press(page, "Ctrl+S")
    assert load_map(tmp_path / "firth.yaml") == MADE
    window.settings.setValue("play/speed", "INSTANT")

    def seat(dialog):
        assert dialog.count.value() == 2
        fill_in(dialog.count, "3")
        assert dialog.trouble.text() == "Firth is meant for 2 players, not for 3."
        fill_in(dialog.count, "2")
        click_button(dialog, "Play")

    with answering(seat):
        press(page, "F5")
    table = window.tabs.page
    play_as_a_person(table)
    log = table.log.toPlainText()
    assert "for beginning in Port" in log
    assert any(isinstance(it, events.Worked | events.Joined) for it in table.table.game.events)
    assert re.search(r"builds [A-H]1[01][0-9]-", log)
    assert not STANDARD_NAME.findall(log)


def test_people_see_and_type_the_printed_names(window):
    page = window.add_map(MADE)
    point_at(page, "B2")
    assert window.statusBar().place.text() == "G102 · Big"
    assert [it.go() for it in named_hex(MADE, "g109", lambda _, at: at)] == [hexes("B9")]
    press(page, "4")
    click(page, "G2")
    assert "city-on-water" in problem_codes(page)
    problems = window.docks.panel(ProblemsPanel).list
    wait_until(lambda: problems.count() > 2)
    assert "in the water at B102" in problems.item(0).text()


def test_pointing_across_a_bridge_previews_it_and_clicks_build_it(window):
    game = Game(
        Board(replace(MADE, crossings=MADE.crossings[::2])), [Player("Red"), Player("Blue")]
    )
    page = open_game(window, play(game, "roll 5"))
    click(page, "B3")
    assert preview(page, "B9") == "1 point\nOn by Firth Bridge, for 9 points"
    click(page, "B9")
    assert "Put 4 of 9 into Firth Bridge" in answers(page)
    on_deck = page.canvas.position_of(Hex.parse("B5"))
    point_at(page, "B4")
    was = page.canvas.grab().toImage().pixelColor(on_deck)
    assert preview(page, "B5") == "On by Firth Bridge, for 9 points"
    click(page, "B5")
    assert moves(page, 3) == ["Red build B3-B4", "Red build Firth Bridge", "Red done"]
    assert page.undo_stack.text(0) == "Red build G103-G104"
    red = page.canvas.grab().toImage().pixelColor(on_deck)
    assert red.red() > 2 * red.blue()
    assert was.red() < 2 * was.blue()


def test_a_drag_over_a_causeway_takes_it(window):
    page = open_game(window, new_game(MADE, "roll 2", track={"Red": "G3-G4"}))
    assert "Cross by Bay Bridge" in answers(page)
    drag(page, "G4", "G7")
    assert moves(page, 1) == ["Red build Bay Bridge"]


def test_a_route_is_drawn_from_whichever_hex_of_the_start_is_nearest(window):
    track = {"Red": "B2-B3-B4 B7-B8-B9-B10-C11-D10 D13-E14-F14-G15"}
    spans = {"Red": ("Firth Bridge", "North Tunnel")}
    game = new_game(MADE, "roll 1 1, roll 1 2", track=track, runs=True, crossings=spans)
    page = open_game(window, game)
    wait_until(lambda: page.choice and not page.choice.searching)
    for at in "B2", "B8", "G15":
        click(page, at)
    wait_until(lambda: page.choice.own_route is not None)
    answer(page, "Enter the run")
    assert moves(page, 1)[0].startswith("Red run B2-B3-B4-B7-B8-")


def test_a_scenario_hands_out_crossings(window):
    page = window.page_types["scenario"](new_game(MADE).record(), None)
    click(page, "B5")
    click(page, "G5")
    setup = page.record().setup
    assert (setup.crossings, setup.joined) == ({"Red": ("Firth Bridge",)}, {"Red": ("Bay Bridge",)})
    click(page, "B5")
    assert page.record().setup.crossings == {}
