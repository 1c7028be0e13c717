"""Every page, panel and dialog of the editor, one after the other."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QTabWidget

from dampfross.editor.editing.dialogs.details import DetailsDialog
from dampfross.editor.editing.dialogs.new_map import NewMapDialog
from dampfross.editor.editing.dialogs.terrains import TerrainsDialog
from dampfross.editor.editing.document.selection import ItemType, Selection
from dampfross.editor.features.aids.numbering_dialog import NumberingDialog
from dampfross.editor.features.finding.box import FindBox
from dampfross.editor.features.finding.shortcuts import ShortcutsDialog
from dampfross.editor.features.play import feature as playing
from dampfross.editor.features.play.seats_dialog import SeatsDialog
from dampfross.editor.features.printing.dialog import PrintDialog
from dampfross.editor.features.printing.subject import Subject
from dampfross.editor.features.regions.dialog import RegionDialog
from dampfross.editor.features.regions.real_city_dialog import RealCityDialog
from dampfross.editor.features.reshaping.resize_dialog import ResizeDialog
from dampfross.editor.features.rules.dialog import RulesDialog
from dampfross.editor.features.scenario.feature import open_scenario
from dampfross.editor.features.tiled.dialog import TilesDialog
from dampfross.editor.features.tracing.new_map import SheetDialog
from dampfross.editor.features.tracing.picture import Picture
from dampfross.editor.shell.docks import Dock
from dampfross.editor.shell.recovery.faults import FaultDialog
from dampfross.editor.shell.recovery.recovery import RecoveryDialog
from dampfross.engine.game import GameRecord, Player
from dampfross.engine.map import Terrain
from dampfross.engine.map.edits.resizing import Margins
from dampfross.engine.rules import rules_for
from dampfross.engine.tiled import load_tiled, save_tiled
from tests.editing.support import wait_until
from tests.game.support import FLAT, new_game, row
from tests.play.support import offers, open_game

_TRACK = {"Red": row(1, 11), "Blue": row(1, 11)}
SIX = tuple(map(Player, "ABCDEF"))


def scenes(window, folder):
    """Yields a name, and the window or dialog as it is shown then."""
    for name, top in _scenes(window, folder):
        top.show()
        for _ in range(3):  # A layout hears of a change from the one within it.
            QApplication.processEvents()
        yield name, top
        if top is not window:
            top.close()
            top.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _scenes(window, folder):
    yield "welcome", window
    page = window.opener.open("sundland")
    document, map, settings = page.document, page.document.map, window.settings
    page.reveal(Selection(ItemType.CITY, 0), [])
    yield "map", window
    for dock in window.findChildren(Dock):
        window.docks.open_named(dock.objectName())
        yield dock.objectName(), window
    window.commands["costs"].trigger()
    yield "costs", window

    save_tiled(map, folder / "tiled.tmx")
    swampy = replace(map, terrains=(Terrain("swamp", "s", "#336633", build=1),))
    for make in (
        lambda: NewMapDialog(window),
        lambda: SheetDialog(
            window, Picture(Path(__file__).parents[2] / "docs/pictures/france.jpg")
        ),
        lambda: DetailsDialog(window, map),
        lambda: TerrainsDialog(window, swampy),
        lambda: NumberingDialog(window, map, document.territory),
        lambda: ResizeDialog(window, map, document.territory, Margins(0, 0, 0, 0)),
        lambda: TilesDialog(window, load_tiled(folder / "tiled.tmx")),
        lambda: RulesDialog(document, settings, window),
        lambda: _with_six(SeatsDialog(document, settings, window)),
        lambda: PrintDialog(window, settings, Subject.of_map(map), 0, to_print=True),
        lambda: RegionDialog(window, window.workers, settings),
        lambda: RealCityDialog(window, document, settings),
        lambda: RecoveryDialog(window, []),
        lambda: FaultDialog(window, is_kept=True),
        lambda: ShortcutsDialog(window),
        lambda: FindBox(window),
    ):
        dialog = make()
        yield type(dialog).__name__, dialog

    window.commands["lab"].trigger()
    lab = window.page
    yield "lab", window
    lab.form.games.setValue(2)
    lab.start_or_stop()
    wait_until(lambda: lab.results and not lab.runner.running, 120)
    tabs = lab.findChild(QTabWidget)
    for index in range(tabs.count()):
        tabs.setCurrentIndex(index)
        yield f"results {index}", window
    window.commands["balance"].trigger()
    yield "balance", window
    record = GameRecord(map, rules_for(map), SIX)
    open_scenario(window, record)
    yield "scenario", window
    playing.open_game(window, record)
    yield "game", window
    run = open_game(window, new_game(FLAT, "roll 1 1, roll 1 3", runs=True, track=_TRACK))
    offers(run)
    yield "run", window


def _with_six(dialog):
    dialog.count.setValue(6)
    return dialog
