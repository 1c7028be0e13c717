"""Printing from the editor, with keys and the mouse."""

import pytest
from PySide6.QtGui import QImage, QPageRanges, QPageSize, QPdfWriter

from dampfross.editor.features.printing import printers
from dampfross.engine.game import Board, Game, parse_move
from dampfross.engine.map import Map
from tests.editing.support import (
    answering,
    button,
    click_button,
    click_on,
    file_named,
    fill_in,
    press,
    wait_until,
)
from tests.play.support import open_game, pick
from tests.printing.support import pages_of, picture_of, says, size_of, sundland


def enter(dialog):
    press(dialog, "Return")


def save(window, keys, path, choose=lambda dialog: None):
    with answering(lambda dialog: (choose(dialog), enter(dialog)), file_named(path)):
        press(window, keys)


class Tray(QPdfWriter):
    """Stands in for a `QPrinter`, of which making one would look for real printers."""

    setDocName = setFullPage = setDuplex = setPrintRange = setFromTo = lambda *_: None


@pytest.fixture
def paper_tray(monkeypatch, tmp_path):
    """The file that the usual printer puts its pages into."""
    monkeypatch.setattr(printers, "printer_names", lambda: ["Hall", "Attic"])
    monkeypatch.setattr(printers, "open_printer", lambda name: Tray(str(tmp_path / name)))
    return tmp_path / "Hall"


def test_ctrl_p_and_enter_print_the_board(window, paper_tray):
    window.add_map(Map.blank("Wide", 8, 33))
    with answering(enter):
        press(window, "Ctrl+P")
    *pages, rules = pages_of(paper_tray)
    assert says([rules], "Everyone begins with 20.")
    assert says(pages[:1], "Plan of the sheets")
    assert says(pages[-1:], "Sheet A2")
    # The sheets lie on their side, but go through the printer upright.
    assert all(size_of(it) == pytest.approx((210, 297), abs=0.2) for it in pages)
    words = pages[-1].get_textpage()
    assert words.get_text_bounded(*pages[-1].get_mediabox()).count("50 mm") == 1


def test_the_hexes_grow_to_fill_the_sheets_chosen(window, paper_tray):
    def one_sheet(dialog):
        dialog.form.sheets.setFocus()
        press(dialog, "Down")
        wait_until(lambda: len(dialog.preview.printout.tiling.tiles) == 1)
        # Of the 297 mm, 12 are blank; 33 columns and the margins for their names share the rest.
        assert 285 / 37 < dialog.form.hex_mm.value() < 285 / 33.5
        dialog.form.hex_mm.stepUp()
        wait_until(lambda: len(dialog.preview.printout.tiling.tiles) == 2)
        dialog.reject()

    window.add_map(Map.blank("Wide", 8, 33))
    with answering(one_sheet):
        press(window, "Ctrl+P")


def test_one_spoilt_sheet_can_be_printed_again(window, paper_tray, monkeypatch):
    def ask(parent, printer, printout):
        printer.setPageRanges(QPageRanges.fromString("3"))
        return True

    monkeypatch.setattr(printers, "ask_settings", ask)
    window.add_map(Map.blank("Wide", 8, 33))
    with answering(button("Printer settings…")):
        press(window, "Ctrl+P")
    [page] = pages_of(paper_tray)
    assert says([page], "Sheet A2")


def test_nothing_is_printed_on_paper_that_is_too_small(window, paper_tray, monkeypatch):
    def ask(parent, printer, printout):
        return printer.setPageSize(QPageSize(QPageSize.PageSizeId.A5))

    def try_and_give_up(dialog):
        click_button(dialog, "Printer settings…")
        press(dialog, "Esc")

    monkeypatch.setattr(printers, "ask_settings", ask)
    window.add_map(Map.blank("Small", 3, 3))
    with answering(try_and_give_up, button("OK", said := [])):
        press(window, "Ctrl+P")
    assert "A5, which is too small" in said[0]
    assert not paper_tray.exists()


def test_without_a_printer_a_pdf_is_saved_whatever_the_view_shows(window, tmp_path):
    window.add_map(sundland())
    save(window, "Ctrl+P", tmp_path / "before")
    press(window, "Ctrl++", "Ctrl+G", "Ctrl+Shift+G")
    for layer in "rivers", "cities", "terrain":
        window.commands[f"layer_{layer}"].trigger()
    save(window, "Ctrl+E", tmp_path / "after")
    before, after = (pages_of(tmp_path / f"{it}.pdf") for it in ("before", "after"))
    assert says(after, "Heller")
    for one, other in zip(before, after, strict=True):
        assert (picture_of(one, 1) == picture_of(other, 1)).all()


def test_the_preview_follows_the_choices_which_are_kept(window, tmp_path):
    def choose(dialog):
        assert "on 2 sheets of A4" in dialog.summary.text()
        assert dialog.minimumSizeHint().height() < 680
        pick(dialog.form.paper, "A3")
        wait_until(lambda: "on 1 sheet of A3" in dialog.summary.text())
        preview = dialog.preview
        click_on(preview, preview.places()[0].center().toPoint())
        wait_until(lambda: preview.is_complete)
        assert list(preview.places()) == [0]
        shown = preview.grab().toImage()
        assert len({shown.pixel(x, shown.height() // 2) for x in range(shown.width())}) > 20
        fill_in(dialog.form.hex_mm, "12")

    def look(dialog):
        assert (dialog.form.paper.currentText(), dialog.form.hex_mm.value()) == ("A3", 12)
        press(dialog, "Esc")

    window.add_map(sundland())
    save(window, "Ctrl+E", tmp_path / "a.pdf", choose)
    assert says(pages_of(tmp_path / "a.pdf"), "hexes of 12 mm")
    with answering(look):
        press(window, "Ctrl+P")


def test_a_game_is_exported_at_the_move_on_show(window, tmp_path):
    moves = map(parse_move, ["roll 4", "Red build I4-J3-K3-K2-K1", "Red done"])
    page = open_game(window, Game(Board(sundland()), ["Red", "Blue"], moves=moves))
    page.play.look_at(1)
    save(window, "Ctrl+E", tmp_path / "a.pdf")
    save(window, "Ctrl+E", tmp_path / "b.pdf", lambda it: fill_in(it.form.moves, "2"))
    assert says(pages_of(tmp_path / "a.pdf"), "Accounts Red 20")
    assert says(pages_of(tmp_path / "b.pdf"), "Accounts Red 26")


def test_the_typed_ending_decides_and_a_bad_one_can_be_mended(window, tmp_path):
    window.add_map(Map.blank("Small", 3, 3))
    said = []
    answers = file_named(tmp_path / "a.jpg"), button("OK", said), file_named(tmp_path / "a.png")
    with answering(lambda dialog: (enter(dialog), enter(dialog)), *answers):
        press(window, "Ctrl+E")
    assert "Use .pdf, .svg, .png or .html" in said[0]
    assert not QImage(str(tmp_path / "a.png"), "PNG").isNull()
    assert not (tmp_path / "a.jpg").exists()


def test_a_picture_that_is_too_large_is_refused_before_a_file_is_asked_for(window):
    def choose(dialog):
        pick(dialog.form.target, "PNG picture")
        wait_until(dialog.form.dpi.isVisible)
        fill_in(dialog.form.dpi, "2400")
        wait_until(lambda: "too large" in dialog.summary.text())
        assert not dialog.go.isEnabled()
        press(dialog, "Esc")

    window.add_map(sundland())
    with answering(choose):
        press(window, "Ctrl+E")
