"""Payments, each a sentence that is put together from choices."""

from functools import partial
from typing import Any, get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit, QPushButton, QVBoxLayout, QWidget

from dampfross.editor.base.icons import icon
from dampfross.editor.base.number_box import NumberBox
from dampfross.editor.base.widgets import hbox, icon_button, vbox
from dampfross.editor.features.rules.keys import PAYMENTS, matches
from dampfross.editor.features.rules.layers import RuleLayers
from dampfross.editor.features.rules.pages import RulesPage
from dampfross.engine.files import schema_of
from dampfross.engine.messages import tr, trc
from dampfross.engine.rules.payments import REPEATING, Count, Payment, When, Who
from dampfross.engine.rules.sentences import (
    payment_in_words,
    per_in_words,
    when_in_words,
    who_in_words,
)

_TIMES, _WHOM, _COUNTS = get_args(When), get_args(Who), (None, *get_args(Count))
_FIRST = Payment(when="run-ends", who="poorest", amount=5)


class PaymentsPage(RulesPage):
    def __init__(self, layers: RuleLayers) -> None:
        self._schema = schema_of("rules")["properties"]["payments"]
        super().__init__(layers, tr(self._schema["title"]), tr(self._schema["description"]))
        self.rows: list[PaymentRow] = []
        self._list = QVBoxLayout()
        self.add = QPushButton(icon("plus"), tr("Add a payment"), autoDefault=False)
        self.add.clicked.connect(lambda: self._set([*self._payments(), _FIRST]))
        foot = hbox(self.add)
        foot.addStretch()
        self.column.addLayout(self._list)
        self.column.addLayout(foot)

    def refresh(self) -> None:
        payments = list(map(Payment.from_data, self.layers.value(PAYMENTS)))
        while len(self.rows) > len(payments):
            self.rows[-1].hide()
            self.rows.pop().deleteLater()
        for place in range(len(self.rows), len(payments)):
            self.rows.append(row := PaymentRow(self._schema["items"]["properties"]))
            row.changed.connect(self._take)
            row.delete.clicked.connect(partial(self._delete, place))
            row.up.clicked.connect(partial(self._move_up, place))
            row.up.setEnabled(place > 0)
            self._list.addWidget(row)
        for row, payment in zip(self.rows, payments, strict=True):
            row.show_payment(payment)
        self.add.setEnabled(len(payments) < self._schema["maxItems"])

    def search(self, query: str) -> bool:
        choices = [*map(when_in_words, _TIMES), *map(who_in_words, _WHOM)]
        own = map(payment_in_words, self._payments())
        return matches(query, self.title, tr(self._schema["description"]), *choices, *own)

    def count(self) -> int:
        return len(self.layers.value(PAYMENTS))

    def _payments(self) -> list[Payment]:
        return [row.payment() for row in self.rows]

    def _take(self) -> None:
        self.layers.set_or_drop(PAYMENTS, [it.to_data() for it in self._payments()])
        self.changed.emit()

    def _set(self, payments: list[Payment]) -> None:
        self.layers.set_or_drop(PAYMENTS, [it.to_data() for it in payments])
        self.refresh()
        self.changed.emit()

    def _delete(self, place: int, *_: bool) -> None:
        self._set([it for n, it in enumerate(self._payments()) if n != place])

    def _move_up(self, place: int, *_: bool) -> None:
        payments = self._payments()
        payments.insert(place - 1, payments.pop(place))
        self._set(payments)


class PaymentRow(QFrame):
    """The choices stand in the order of the sentence, and word themselves by their numbers."""

    changed = Signal()

    def __init__(self, parts: dict[str, Any]) -> None:
        super().__init__(frameShape=QFrame.Shape.StyledPanel)
        self._is_showing = False
        self.name = QLineEdit(placeholderText=tr("A name, such as Subsidy"))
        self.name.setAccessibleName(tr("Name"))
        self.name.textEdited.connect(self._edited)
        self.up = icon_button("arrow-up", tr("Make it earlier"), flat=True)
        self.delete = icon_button("delete-outline", tr("Delete"), flat=True)
        self.when = self._choice(tr("When"), list(map(when_in_words, _TIMES)))
        self.every = self._number(tr("After every how many"), parts["every"])
        self.every.setPrefix(trc("how often", "every") + " ")
        self.who = self._choice(tr("Who"), list(map(who_in_words, _WHOM)))
        self.verb = self._choice(
            tr("Gets or pays"), [trc("payment", "gets"), trc("payment", "pays")]
        )
        self.amount = self._number(tr("Amount"), parts["amount"] | {"minimum": 0})
        self.per = self._choice(tr("For what"), list(map(per_in_words, _COUNTS)))
        self.each = self._number(tr("For every how many"), parts["each"])
        names = {it: it for it in ("when", "every", "who", "verb", "amount", "per", "each")}
        order = tr("{when} {every} {who} {verb} {amount} {per} {each}", **names)
        parts_in_order = [getattr(self, it) for it in order.split()]
        lines = hbox(*parts_in_order[:4], spacing=4), hbox(*parts_in_order[4:], spacing=4)
        for line in lines:
            line.addStretch()
        head = hbox(self.name, self.up, self.delete, grow=self.name)
        vbox(head, *lines, on=self, margin=6, spacing=4)

    def payment(self) -> Payment:
        when, per = _TIMES[self.when.currentIndex()], _COUNTS[self.per.currentIndex()]
        return Payment(
            name=self.name.text().strip(),
            when=when,
            every=self.every.value() if when in REPEATING else 1,
            who=_WHOM[self.who.currentIndex()],
            amount=self.amount.value() * (-1 if self.verb.currentIndex() else 1),
            per=per,
            each=self.each.value() if per else 1,
        )

    def show_payment(self, payment: Payment) -> None:
        self._is_showing = True
        self.name.setText(payment.name)
        self.when.setCurrentIndex(_TIMES.index(payment.when))
        self.every.setValue(payment.every)
        self.who.setCurrentIndex(_WHOM.index(payment.who))
        self.verb.setCurrentIndex(payment.amount < 0)
        self.amount.setValue(abs(payment.amount))
        self.per.setCurrentIndex(_COUNTS.index(payment.per))
        self.each.setValue(payment.each)
        self._is_showing = False
        self._reword()

    def _choice(self, name: str, items: list[str]) -> QComboBox:
        box = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        box.addItems(items)
        box.currentIndexChanged.connect(self._edited)
        _name(box, name)
        return box

    def _number(self, name: str, schema: dict[str, Any]) -> NumberBox:
        box = NumberBox(minimum=schema["minimum"], maximum=schema["maximum"])
        box.valueChanged.connect(self._edited)
        _name(box, name)
        return box

    def _edited(self) -> None:
        if self._is_showing:
            return
        payment = self.payment()
        if payment.who == "losers" and payment.when != "run-ends":
            # Only a run has losers. The choice just made stands, and the other gives way.
            if self.sender() is self.who:
                self.when.setCurrentIndex(_TIMES.index("run-ends"))
            else:
                self.who.setCurrentIndex(_WHOM.index("everyone"))
            return
        self._reword()
        self.changed.emit()

    def _reword(self) -> None:
        for place, when in enumerate(_TIMES):
            self.when.setItemText(place, when_in_words(when, self.every.value()))
        for place, per in enumerate(_COUNTS):
            self.per.setItemText(place, per_in_words(per, self.each.value()))
        payment = self.payment()
        self.every.setVisible(payment.when in REPEATING)
        self.each.setVisible(payment.per is not None)
        self.setAccessibleDescription(payment_in_words(payment))


def _name(widget: QWidget, name: str) -> None:
    widget.setAccessibleName(name)
    widget.setToolTip(name)
