"""The numbers of players that a board is meant for, their start places, and the start bonuses."""

from collections import Counter

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QWidget

from dampfross.editor.base.dialogs.form import FormDialog
from dampfross.editor.base.icons import WARNING
from dampfross.editor.base.number_box import NumberBox
from dampfross.editor.base.plain_text import bold_label, plain_label, shortened
from dampfross.editor.base.screen import resize_within_screen
from dampfross.editor.base.widgets import scroll_area
from dampfross.engine.checks.crossings import MAX_FIGURE
from dampfross.engine.map import Map
from dampfross.engine.map.kinds.cities import CITIES
from dampfross.engine.map.kinds.starts import set_places, set_players
from dampfross.engine.messages import tr, trc
from dampfross.engine.rules import PLAYER_COUNTS

_CENTRE = Qt.AlignmentFlag.AlignCenter
_MOST_CITIES = 100


class StartsDialog(FormDialog):
    """A row for each start city, and a column for each number of players."""

    def __init__(self, parent: QWidget, map: Map) -> None:
        super().__init__(parent, tr("Players and starts"), tr("OK"))
        listed = {name for places in map.starts.values() for name in places}
        starts = [it for it in map.cities if it.name in listed or it in map.start_cities]
        cities = {it.name: it for it in reversed(starts[:_MOST_CITIES])}
        self.meant = {n: QCheckBox() for n in PLAYER_COUNTS}
        self.places: dict[int, dict[str, NumberBox]] = {n: {} for n in PLAYER_COUNTS}
        self.bonuses: dict[str, NumberBox] = {}
        self._sums = {n: plain_label() for n in PLAYER_COUNTS}
        table = QWidget()
        grid = QGridLayout(table)
        grid.addWidget(bold_label(tr("Players")), 0, 0)
        grid.addWidget(QLabel(tr("Meant for")), 1, 0)
        grid.addWidget(bold_label(tr("Start bonus")), 0, len(PLAYER_COUNTS) + 1, _CENTRE)
        for column, (n, box) in enumerate(self.meant.items(), 1):
            box.setChecked(n in map.players)
            box.setAccessibleName(tr("Meant for {n} players", n=n))
            grid.addWidget(bold_label(f"{n}"), 0, column, _CENTRE)
            grid.addWidget(box, 1, column, _CENTRE)
            grid.setColumnMinimumWidth(column, 8 * self.fontMetrics().horizontalAdvance("0"))
            grid.addWidget(self._sums[n], len(cities) + 2, column, _CENTRE)
        for row, name in enumerate(reversed(cities), 2):
            grid.addWidget(plain_label(shortened(name, 24)), row, 0)
            for column, n in enumerate(PLAYER_COUNTS, 1):
                places = NumberBox(maximum=n, value=map.starts.get(n, ()).count(name))
                places.setAccessibleName(tr("Places in {city} for {n} players", city=name, n=n))
                places.valueChanged.connect(self._count)
                self.places[n][name] = places
                grid.addWidget(places, row, column)
            bonus = NumberBox(
                minimum=-MAX_FIGURE, maximum=MAX_FIGURE, value=cities[name].start_bonus
            )
            bonus.setAccessibleName(tr("Start bonus in {city}", city=name))
            self.bonuses[name] = bonus
            grid.addWidget(bonus, row, len(PLAYER_COUNTS) + 1)
        grid.addWidget(QLabel(trc("starts", "Places")), len(cities) + 2, 0)
        grid.setRowStretch(len(cities) + 3, 1)
        grid.setColumnStretch(0, 1)
        self._shown = {n: self._listed(n) for n in PLAYER_COUNTS}
        self._shown_bonuses = {name: box.value() for name, box in self.bonuses.items()}
        self.refusal = plain_label(wrap=True)
        self.refusal.setStyleSheet(f"color: {WARNING}")
        explanation = tr(
            "Say how many players may begin in each start city. A column needs one place for each "
            "player. Left at 0, it lets anyone begin in any start city. To add a start city, "
            "select it on the board and press S."
        )
        self.form.addRow(plain_label(explanation, wrap=True))
        self.form.addRow(scroll_area(table))
        self.form.addRow(self.refusal)
        self._count()
        resize_within_screen(self, QSize(640, min(250 + 32 * len(cities), 600)))

    def apply(self, map: Map) -> Map:
        """Only what was changed here is touched, so a list keeps its order."""
        map = set_players(map, (n for n, box in self.meant.items() if box.isChecked()))
        for n in PLAYER_COUNTS:
            if (places := self._listed(n)) != self._shown[n]:
                map = set_places(map, n, places)
        for name, box in self.bonuses.items():
            if box.value() != self._shown_bonuses[name]:
                index = [city.name for city in map.cities].index(name)
                map = CITIES.edit(map, index, start_bonus=box.value())
        return map

    def accept(self) -> None:
        wrong = [n for n in PLAYER_COUNTS if len(self._listed(n)) not in (0, n)]
        if not wrong:
            super().accept()
            return
        self.refusal.setText(tr("For {n} players, give exactly {n} places, or none.", n=wrong[0]))

    def _listed(self, players: int) -> list[str]:
        counts = Counter({name: box.value() for name, box in self.places[players].items()})
        return list(counts.elements())

    def _count(self) -> None:
        self.refusal.clear()
        for n, label in self._sums.items():
            count = len(self._listed(n))
            label.setText(tr("{count} of {n}", count=count, n=n) if count else tr("any"))
            label.setStyleSheet("" if count in (0, n) else f"color: {WARNING}; font-weight: bold")
