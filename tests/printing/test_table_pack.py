"""No waste of paper, and what goes round the table."""

from dataclasses import replace

import pytest

from dampfross.editor.drawing.shapes import square
from dampfross.editor.features.printing.options import PAPERS, Options, Tables
from dampfross.editor.features.printing.printout import Printout
from dampfross.editor.features.printing.spread import rectangle
from dampfross.editor.features.printing.subject import Subject
from dampfross.engine.files import load_map, read_rules
from dampfross.engine.map import Map
from dampfross.engine.rules import HouseRules, rules_for
from dampfross.engine.rules.rulebook import rulebook
from tests.game.support import with_cities
from tests.game.test_crossings import FIRTH
from tests.geo.support import drafted, reached
from tests.printing.support import exported, pages_of, says, sundland, text_of

pytestmark = pytest.mark.usefixtures("qapp")


def on_paper(printout, map, at):
    return printout.spread.on_paper(square(map.layout.centre(at), 0.3))


@pytest.mark.parametrize("tables", [Tables.AUTO, Tables.BOARD])
@pytest.mark.parametrize("name", ["Sachsen", "france", "scotland"])
def test_all_home_land_is_on_the_sheets_and_no_table_is_on_it_or_across_a_cut(name, tables):
    map = drafted(name).map if name.istitle() else load_map(name)
    printout = Printout(Subject.of_map(map), Options(tables=tables))
    sheets, insets = [rectangle(it.own) for it in printout.tiling.tiles], printout.spread.insets
    land = reached(map, map.start_cities[0].at) | {it.at for it in map.cities}
    home = [on_paper(printout, map, at) for at in land]
    assert all(any(it.contains(place.center()) for it in sheets) for place in home)
    assert (bool(insets), printout.spread.tables) == (True, ())
    for inset in insets:
        assert any(it.contains(inset.place) for it in sheets)
        assert not any(inset.place.intersects(it) for it in home)


def test_sachsen_needs_a_third_less_paper_and_keeps_its_hex_names(tmp_path):
    map = drafted("Sachsen").map
    whole = Printout(Subject.of_map(map), Options(trim=False))
    trimmed = exported(map, tmp_path / "a.pdf")
    assert (len(whole.tiling.tiles), len(trimmed.tiling.tiles) <= 8) == (12, True)
    assert trimmed.tiling.tiles[0].name == "A1"
    pages = pages_of(tmp_path / "a.pdf")
    assert all(says(pages, it.name) for it in map.countries)
    assert all(says(pages, f"{it.name} {it.at}") for it in map.numbered_cities)


def test_empty_rows_are_trimmed():
    padded = Map("Padded", ("_" * 30,) * 20 + ("_" * 9 + "." * 10 + "_" * 11,) * 10)
    spread = Printout(Subject.of_map(padded), Options(tables=Tables.NONE)).spread
    assert (spread.board.crop.rows, spread.board.crop.columns) == (range(20, 30), range(9, 19))
    assert spread.size.width < PAPERS["a4"].width


def test_the_rules_are_one_page_and_a_deck_brings_cards(tmp_path):
    house = read_rules(
        "format: dampfross-rules/1\nname: Ours\nnotes: The loser makes tea.\n"
        "runs: {deck: true, fare: 2}\n"
        "payments: [{when: run-ends, who: poorest, amount: 5}]"
    )
    printout = exported(Subject.of_map(sundland(), house), tmp_path / "a.pdf")
    *_, rules, cards = pages_of(tmp_path / "a.pdf")
    assert [it.name for it in printout.pages[-2:]] == ["Rules", "Run cards"]
    for words in (
        "Everyone begins with 20.",
        "Pay a rival 2 for each",
        "the poorest gets 5.",
        "makes tea.",
    ):
        assert says([rules], words)
    for city in sundland().numbered_cities:
        assert all(f"{it}{city.name}".replace(" ", "") in text_of(cards) for it in city.numbers)
    dry = exported(replace(sundland(), ferries=()), tmp_path / "a.pdf")
    assert dry.pages[-1].name == "Rules"
    assert not says(pages_of(tmp_path / "a.pdf")[-1:], "ferry")


@pytest.mark.parametrize("ending", ["svg", "html"])
def test_a_usual_board_stays_under_2_mb(tmp_path, ending):
    exported(load_map("usa-east"), file := tmp_path / f"a.{ending}")
    assert file.stat().st_size < 2_000_000


def test_the_rules_tell_of_start_bonuses_and_of_building_a_crossing():
    map = with_cities(FIRTH, **{FIRTH.start_cities[0].name: {"start_bonus": 3}})
    said = " ".join(line for it in rulebook(map, rules_for(map)).values() for line in it)
    assert f"bonus: {FIRTH.start_cities[0].name} +3." in said
    assert "put in all of a turn's points from either end" in said


def test_special_runs_that_the_rules_leave_out_are_marked_as_optional(tmp_path):
    for special in True, False:
        house = HouseRules("Ours", {"runs": {"special": special}})
        exported(Subject.of_map(sundland(), house), file := tmp_path / f"{special}.pdf")
        assert says(pages_of(file), "Special runs (optional)") != special
