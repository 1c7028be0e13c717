"""The routes on offer with their odds, the partner, and whom to pay."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QHeaderView,
    QMenu,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from dampfross.editor.base.icons import WARNING, icon
from dampfross.editor.base.plain_text import as_caption, as_tooltip, plain_label
from dampfross.editor.features.play.colours import seat_colours, swatch
from dampfross.editor.features.play.hint_view import HINT_ICON
from dampfross.editor.features.play.route_choice import RouteChoice
from dampfross.engine.bots.capped import Standing
from dampfross.engine.bots.offers import Offer
from dampfross.engine.game import EntryTurn
from dampfross.engine.messages import UNKNOWN, number, percent, tr, trn

_MOST_ROWS = 4


def terms_in_words(turn: EntryTurn, offer: Offer) -> str:
    """The fares, what the cap makes of them, and on whom the odds count."""
    names = turn.state.names
    fares = [
        tr("{amount} to {rival}", amount=amount, rival=names[rival])
        for rival, amount in offer.entry.fares.items()
    ]
    words = [tr("Fares: {fares}.", fares=fares) if fares else tr("No fares.")]
    if offer.entry.toll:
        words.append(tr("Tolls to the bank: {n}.", n=offer.entry.toll))
    if offer.entry.fee:
        words.append(tr("Entry fee: {n}.", n=offer.entry.fee))
    if offer.debt:
        words += _cap_in_words(turn, offer)
    if offer.standing is Standing.RULED_OUT:
        return " ".join(words)
    if trains := [
        tr("{rival} (length {n})", rival=names[it.team[0]], n=it.length) for it in offer.likely
    ]:
        words.append(tr("The odds assume that {rivals} will enter.", rivals=trains))
    running = {seat for it in (offer.entry, *offer.likely) for seat in it.team}
    if others := [names[seat] for seat in turn.waiting if seat not in running]:
        words.append(tr("Entering alone would not pay for {players}.", players=others))
    return " ".join(words)


def _cap_in_words(turn: EntryTurn, offer: Offer) -> list[str]:
    debt, cap = offer.debt, turn.state.rules.runs.fare_cap
    assert debt
    assert cap is not None
    terms = {"rival": debt.rival, "n": debt.owed - cap}
    if offer.standing is Standing.LIKELY:
        verdict = tr("That stands if {rival} pays {n} in return, as is likely.", **terms)
    elif offer.standing is Standing.DOUBTFUL:
        verdict = tr("That stands only if {rival} pays {n} in return, which is unlikely.", **terms)
    else:
        verdict = tr("That rules out this route.")
    owing = tr(
        "{player} would owe {rival} {owed}, and the cap is {cap}.", cap=cap, **debt._asdict()
    )
    return [owing, verdict]


def _without_a_route(choice: RouteChoice) -> str:
    words = [tr("No route was found that the rules allow. It must use some track of your own.")]
    if (cap := choice.state.rules.runs.fare_cap) is not None:
        words.append(tr("You may owe no rival more than {cap}.", cap=cap))
    if choice.team == choice.turn.team and choice.turn.partners():
        words.append(tr("With a partner, chosen below, there may be one."))
    return " ".join(words)


class OffersView(QWidget):
    def __init__(self, choice: RouteChoice) -> None:
        super().__init__()
        self._choice, state = choice, choice.state
        self._colours = seat_colours(state.names)
        self.routes = QTreeWidget()
        self.routes.setAccessibleName(tr("Routes"))
        self.routes.setRootIsDecorated(False)
        self.routes.setUniformRowHeights(True)
        self._add_headings()
        self.routes.currentItemChanged.connect(self._row_chosen)
        self.detail, self.ruled_out = plain_label(wrap=True), plain_label(wrap=True)
        self.ruled_out.setForegroundRole(QPalette.ColorRole.PlaceholderText)

        self.partner = QComboBox()
        self.partner.setAccessibleName(tr("Partner"))
        self.partner.addItem(tr("Alone"))
        for seat in choice.turn.partners():
            words = tr("With {partner}", partner=state.names[seat])
            self.partner.addItem(swatch(self._colours[seat]), words, seat)
        self.partner.currentIndexChanged.connect(self._partner_chosen)
        self.payees = QPushButton(tr("Whom to pay"))
        self.payee_menu = QMenu(self)
        self.payees.setMenu(self.payee_menu)
        self.payee_menu.aboutToShow.connect(self._fill_payees)

        row = QHBoxLayout()
        row.addWidget(self.partner, 1)
        row.addWidget(self.payees, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.routes)
        column.addWidget(self.detail)
        column.addWidget(self.ruled_out)
        column.addLayout(row)
        self.partner.setVisible(self.partner.count() > 1)
        choice.changed.connect(self._refresh)
        self._refresh()

    def _add_headings(self) -> None:
        headings = {
            tr("Length"): tr("The points that the train needs."),
            tr("Fares"): tr("What it pays for rivals' track, and in tolls."),
            tr("1st"): tr("Its chance of first place against the entered and the likely trains."),
            tr("2nd"): tr("Its chance of second place against the entered and the likely trains."),
            tr("Gain"): tr("The prize to be expected less the fares, for each partner."),
        }
        self.routes.setHeaderLabels(list(headings))
        for column, meaning in enumerate(headings.values()):
            self.routes.headerItem().setToolTip(column, as_tooltip(meaning))
        self.routes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.routes.header().setStretchLastSection(False)
        self.routes.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.routes.header().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)

    def _refresh(self) -> None:
        choice, routes = self._choice, self.routes
        routes.blockSignals(True)
        while routes.topLevelItemCount() > len(choice.offers):
            routes.takeTopLevelItem(0)
        for place, offer in enumerate(choice.offers):
            row = routes.topLevelItem(place) or QTreeWidgetItem(routes)
            mark = "pencil-outline" if place == choice.own_route else ""
            _fill_row(row, offer, HINT_ICON if offer is choice.hinted else mark)
        routes.setCurrentIndex(
            routes.model().index(-1 if choice.chosen is None else choice.chosen, 0)
        )
        routes.blockSignals(False)
        rows = min(len(choice.offers), _MOST_ROWS) * routes.sizeHintForRow(0)
        routes.setFixedHeight(routes.header().sizeHint().height() + rows + 2 * routes.frameWidth())
        routes.setVisible(bool(choice.offers))
        self.partner.setCurrentIndex(max(self.partner.findData(choice.team[-1]), 0))
        self.payees.setVisible(bool(choice.stretches()))
        self.ruled_out.setVisible(bool(choice.ruled_out))
        if barred := choice.ruled_out:
            assert barred.debt
            words = tr(
                "The cap rules out the shortest route, of length {n}: "
                "{player} would owe {rival} {owed}.",
                n=barred.entry.length,
                **barred.debt._asdict(),
            )
            self.ruled_out.setText(words)
        if choice.offer:
            self.detail.setText(terms_in_words(choice.turn, choice.offer))
        elif choice.searching:
            self.detail.setText(tr("Looking for routes…"))
        elif choice.offers:
            self.detail.setText(tr("Draw your route on to the destination."))
        else:
            self.detail.setText(_without_a_route(choice))

    def _row_chosen(self, row: QTreeWidgetItem | None) -> None:
        if row:
            self._choice.choose(self.routes.indexOfTopLevelItem(row))

    def _partner_chosen(self) -> None:
        seat, partner = self._choice.turn.seat, self.partner.currentData()
        if (team := (seat,) if partner is None else (seat, partner)) != self._choice.team:
            self._choice.team_up(team)

    def _fill_payees(self) -> None:
        menu, choice, board = self.payee_menu, self._choice, self._choice.state.board
        menu.clear()
        if not choice.offer:
            return
        entry = choice.offer.entry
        for steps, owners in choice.stretches():
            begin, end = (
                board.place_name(board.ids[entry.route[it]]) for it in (steps[0], steps[-1] + 1)
            )
            words = trn("{a} to {b}, {n} link", "{a} to {b}, {n} links", len(steps), a=begin, b=end)
            stretch = menu.addMenu(as_caption(words))
            for rival in owners:
                action = stretch.addAction(choice.state.names[rival])
                action.setCheckable(True)
                action.setChecked(any(entry.payees[step] == rival for step in steps))
                action.triggered.connect(partial(self._pay, steps, rival))

    def _pay(self, steps: list[int], rival: int, *_: bool) -> None:
        self._choice.pay(steps, rival)


def _fill_row(row: QTreeWidgetItem, offer: Offer, mark: str) -> None:
    entry, odds = offer.entry, offer.odds
    prospects = [percent(odds.first), percent(odds.second), number(offer.gain, signed=True)]
    if offer.standing is Standing.RULED_OUT:
        prospects = [UNKNOWN] * len(prospects)
    cells = entry.length, entry.fare, *prospects
    for column, cell in enumerate(cells):
        row.setText(column, str(cell))
        row.setTextAlignment(column, Qt.AlignmentFlag.AlignCenter)
    roles = Qt.ItemDataRole
    row.setData(0, roles.DecorationRole, icon(mark) if mark else None)
    row.setData(1, roles.ForegroundRole, QColor(WARNING) if offer.debt else None)
