"""The steps of docs/first-map.md, with the mouse and the keys. The manual's pictures show them."""

from dampfross.editor.shell.welcome.cards import StepsCard
from tests.editing.support import (
    answering,
    between,
    click,
    click_button,
    click_on,
    drag,
    file_named,
    fill_in,
    press,
    type_text,
    wait_until,
)
from tests.regions.support import closed, drafted


def make_first_map(window, folder, games, look=lambda widget, name: None):
    """`look` is called wherever the page has a picture."""
    look(window, "welcome")
    page = _draft(window, look)
    _edit(window, page, look)
    _balance(window, look)
    _print(window, folder, look)
    with answering(file_named(folder / "spain.yaml")):
        press(window, "Ctrl+S")
    _test(window, games, look)


def _draft(window, look):
    def name_it(dialog):
        type_text(dialog, "Spain")
        drafted(dialog)
        look(dialog, "region")
        press(dialog, "Return")
        closed(dialog)

    with answering(name_it):
        click_on(window.findChild(StepsCard))
    return window.page


def _edit(window, page, look):
    press(window, "C")
    drag(page, "L21", "K20")
    press(window, "V")
    for corner in "AE26 AF25 AF26", "AG29 AH28 AH29", "AG31 AH30 AH31":
        click(page, between(page, corner))
    press(window, "Return", "F2")
    type_text(window, "Segura")
    press(window, "Return")
    look(window, "edit")


def _balance(window, look):
    press(window, "F7")
    page = window.page
    fill_in(page.form.seed, "1")
    press(window, "F7")
    wait_until(lambda: not page.running, 600)
    look(window, "balance")
    click_button(page.view.cards[0], "Use this")
    press(window, "F5")


def _test(window, games, look):
    press(window, "F6")
    lab = window.page
    fill_in(lab.form.seed, "2")
    fill_in(lab.form.games, str(games))
    press(window, "F6")
    wait_until(lambda: not lab.runner.running, 600)
    look(window, "lab")
    lab.exporter.note_saved(lab.results)


def _print(window, folder, look):
    def to_pdf(dialog):
        look(dialog, "print")
        press(dialog, "Return")

    with answering(to_pdf, file_named(folder / "spain.pdf")):
        press(window, "Ctrl+P")
