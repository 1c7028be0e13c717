"""New map from a region: a name or a box, a few controls, and a preview that follows them."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSettings, QSize, QTimer
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPushButton, QWidget

from dampfross.editor.base.icons import icon
from dampfross.editor.base.plain_text import bold_label
from dampfross.editor.base.screen import Scroller, resize_within_screen
from dampfross.editor.base.widgets import add_magnifier, hbox, vbox
from dampfross.editor.base.worker import Query, Workers
from dampfross.editor.features.regions import jobs
from dampfross.editor.features.regions.cities_form import CitiesForm
from dampfross.editor.features.regions.city_choices import CityChoices
from dampfross.editor.features.regions.controls import Controls
from dampfross.editor.features.regions.geography import GeographyForm
from dampfross.editor.features.regions.name_field import NameField
from dampfross.editor.features.regions.view import RegionView
from dampfross.engine.geo.request import RegionError, RegionRequest
from dampfross.engine.map import Map
from dampfross.engine.messages import tr

_SIZE = QSize(1300, 820)
_LEFT_WIDTH = 330
_PAUSE_MS = 150
"""So long after the last change, drafting begins."""


class RegionDialog(QDialog):
    def __init__(self, parent: QWidget, workers: Workers, settings: QSettings) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New map from a region"))
        self.preview: jobs.DraftResult | None = None
        """The last that was drafted, unless something has been refused since."""
        self._is_wanted = False
        """Whether the map is to be created as soon as it is drafted."""
        self._unknown: Exception | None = None
        self.choices = CityChoices(self)
        self.place = NameField(self, workers.checks, lambda line: partial(jobs.places_for, line))
        self.controls = Controls(settings)
        self.own = GeographyForm(settings)
        self.cities = CitiesForm(
            self,
            self.choices,
            workers.checks,
            lambda typed: partial(jobs.towns_for, self.place.text(), self._request(), typed),
            settings,
        )
        self.view = RegionView(self.choices)
        self.on_world = QPushButton(icon("selection-drag"), tr("Or choose on the world map"))
        self.on_world.setAutoDefault(False)
        self.own_list = QPushButton(tr("Bring in a list of towns…"), autoDefault=False)
        buttons, roles = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        self.create_button = buttons.addButton(tr("Create"), roles.AcceptRole)
        buttons.addButton(tr("Cancel"), roles.RejectRole)
        self._lay_out(buttons)
        self.create_button.setDefault(True)

        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._draft)
        self._drafting = Query(workers.bots, self)
        self._drafting.answered.connect(self._show_preview)
        self._drafting.failed.connect(self._show_refusal)
        self._world = Query(workers.checks, self)
        self._world.answered.connect(self._show_world)
        self._world.failed.connect(self.view.message.refuse)
        self._world.ask(jobs.bare_world)
        self._country = Query(workers.checks, self)
        self._country.answered.connect(self._take_country)
        workers.bots.submit(jobs.warm_up)

        self.place.textEdited.connect(self._named)
        self.place.taken.connect(self._named)
        self.place.entered.connect(self._create)
        self.place.offered.connect(self._explain_unknown)
        self.on_world.clicked.connect(self.view.show_world)
        self.view.world.chosen.connect(self._boxed)
        self.view.world.clicked.connect(partial(self._country.ask, jobs.place_at))
        self.controls.changed.connect(self._changed)
        self.choices.changed.connect(self._changed)
        self.own.changed.connect(self._changed)
        self.own.refused.connect(self.view.message.refuse)
        self.cities.refused.connect(self.view.message.refuse)
        self.own_list.clicked.connect(self.cities.ask_file)
        self.cities.list.pointed.connect(self.view.canvas.picker.ring)
        buttons.accepted.connect(self._create)
        buttons.rejected.connect(self.reject)
        self._changed()

    @property
    def busy(self) -> bool:
        return self._pause.isActive() or self._drafting.busy

    def ask(self) -> Map | None:
        """Show it once, and return the map if one is to be created."""
        accepted = self.exec()
        self.deleteLater()
        return self.preview.draft.map if accepted and self.preview else None

    def done(self, result: int) -> None:
        self._pause.stop()
        self._drafting.cancel()
        self._world.cancel()
        self._country.cancel()
        super().done(result)

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        self.place.setPlaceholderText(tr("Italy, Bayern, Texas…"))
        self.place.setAccessibleName(tr("Countries or states"))
        add_magnifier(self.place)
        font = self.place.font()
        font.setPointSizeF(1.25 * font.pointSizeF())
        self.place.setFont(font)
        self.place.setTextMargins(0, 4, 0, 4)
        heading, side = bold_label(tr("Which countries or states?")), QWidget()
        left = vbox(heading, self.place, self.on_world, on=side, margin=0)
        for title, part in ((tr("The board"), self.controls), (tr("Its cities"), self.cities)):
            left.addSpacing(10)
            left.addWidget(bold_label(title))
            left.addWidget(part, part is self.cities)
        left.addWidget(self.own)
        foot = hbox(self.view.summary, self.own_list, buttons, grow=self.view.summary)
        right = vbox(self.view, foot, grow=self.view, spacing=8)
        scroller = Scroller(side)
        scroller.setFixedWidth(max(_LEFT_WIDTH, self.controls.minimumSizeHint().width() + 60))
        hbox(scroller, right, on=self, grow=right, spacing=16)
        resize_within_screen(self, _SIZE)
        self.place.setFocus()

    def _show_world(self, world: jobs.World) -> None:
        self.view.world.show_world(world)
        if not world.towns:
            self._world.ask(jobs.world)

    def _request(self) -> RegionRequest:
        """All but the places, which only the atlas can tell apart."""
        request = RegionRequest(box=self.view.world.box, geography=self.own.geography)
        return self.choices.applied_to(self.controls.applied_to(request))

    def _named(self) -> None:
        self.view.world.clear()
        self._changed()

    def _take_country(self, name: str | None) -> None:
        if name:
            self.place.setText(name)
            self.place.dismiss()
            self.place.setFocus()
            self._named()

    def _boxed(self) -> None:
        self.place.clear()
        self.place.dismiss()
        self._changed()

    def _changed(self) -> None:
        self._is_wanted, self._unknown = False, None
        self._drafting.cancel()
        self._country.cancel()
        self.own_list.hide()
        has_own = self.choices.listed or self.own.geography
        has_region = bool(self.place.text().strip() or self.view.world.box or has_own)
        self.create_button.setEnabled(has_region)
        if has_region:
            self._pause.start()
            self.view.show_drafting()
        else:
            self._pause.stop()
            self.preview = None
            self.cities.show_preview(None)
            self.view.show_nothing()

    def _draft(self) -> None:
        self._pause.stop()
        self._drafting.ask(jobs.preview, self.place.text(), self._request())

    def _create(self) -> None:
        if self.preview and not self.busy:
            self.accept()
        elif self.create_button.isEnabled():
            self._is_wanted = True
            self.view.show_drafting()
            if not self._drafting.busy:
                self._draft()

    def _show_preview(self, preview: jobs.DraftResult) -> None:
        self.preview = preview
        if self._is_wanted:
            self.accept()
            return
        self.choices.rename(preview.names)
        self.controls.show_outcome(preview.draft)
        self.cities.show_preview(preview)
        remarks = *filter(None, [self.cities.remark]), *preview.draft.remarks
        self.view.show_preview(preview._replace(draft=replace(preview.draft, remarks=remarks)))

    def _show_refusal(self, error: Exception) -> None:
        was_wanted, self._is_wanted, self.preview = self._is_wanted, False, None
        code = error.message.code if isinstance(error, RegionError) else ""
        is_unknown = code == "unknown-region"
        self.own_list.setVisible(code == "too-few-towns")
        if is_unknown and not was_wanted:
            self._unknown = error
            self._explain_unknown()
        else:
            self.view.show_refusal(error)
            # Asking again would only get the same answer.
            self.create_button.setEnabled(is_unknown or not isinstance(error, RegionError))

    def _explain_unknown(self) -> None:
        """Half a name is no fault, while there are names that complete it."""
        if self._unknown and not self.place.busy:
            is_unfinished = self.place.list.isVisible() and self.place.list.currentRow() >= 0
            self.view.show_refusal(None if is_unfinished else self._unknown)
