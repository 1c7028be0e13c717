"""What a person is about to enter: with whom, on which route, and on whose lines."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from dampfross.editor.base.worker import Query
from dampfross.editor.features.play.table import Table
from dampfross.engine.bots import advice
from dampfross.engine.bots.capped import Standing
from dampfross.engine.bots.offers import Offer, Offers, run_along
from dampfross.engine.game import EntryTurn, IllegalMoveError
from dampfross.engine.game.routes import payee_choices, plan_entry
from dampfross.engine.game.track import Team


class Stretch(NamedTuple):
    """Steps of a route, one after another, that belong to the same several rivals."""

    steps: list[int]
    owners: tuple[int, ...]


class RouteChoice(QObject):
    """Serves one turn."""

    changed = Signal()
    teamed = Signal()

    def __init__(self, table: Table, turn: EntryTurn) -> None:
        super().__init__(table)
        self.table, self.turn, self.state = table, turn, turn.state
        self.team: Team = turn.team
        self.offers: list[Offer] = []
        self.own_route: int | None = None
        """The place among the offers of the route that the person drew."""
        self.chosen: int | None = None
        self.ruled_out: Offer | None = None
        """The shortest route, if it is not among the offers because of the cap."""
        self.hinted: Offer | None = None
        self._query, self._weighing = Query(table.worker, self), Query(table.worker, self)
        self._query.answered.connect(self._take_offers)
        self._weighing.answered.connect(self._take_drawn)
        for query in self._query, self._weighing:
            query.failed.connect(table.fail)
        self.team_up(turn.team)

    @property
    def searching(self) -> bool:
        return self._query.busy or self._weighing.busy

    @property
    def offer(self) -> Offer | None:
        return None if self.chosen is None else self.offers[self.chosen]

    @property
    def can_enter(self) -> bool:
        return self.offer is not None and self.offer.standing is not Standing.RULED_OUT

    def team_up(self, team: Team) -> None:
        self.team, self.offers, self.own_route, self.chosen = team, [], None, None
        self.ruled_out = self.hinted = None
        self._weighing.cancel()
        self._query.ask(advice.route_offers, self.table.document.record(), team)
        self.teamed.emit()
        self.changed.emit()

    def choose(self, offer: int | None) -> None:
        self._weighing.cancel()
        if offer != self.chosen:
            self.chosen = offer
            self.changed.emit()

    def take_route(self, route: list[int]) -> None:
        """Offer a route that the person drew, in place of the one that they drew before."""
        try:
            move = run_along(self.state, self.team, route)
            plan_entry(self.state, self.team, move)
        except IllegalMoveError as refusal:
            self.table.tell(self.table.why(refusal))
            return
        self._weighing.ask(advice.weigh_route, self.table.document.record(), move)
        self.table.tell("")
        self.changed.emit()

    def take_hint(self, offer: Offer) -> None:
        """List the route of a hint and choose it, with its partner."""
        if offer.entry.team != self.team:
            self.team_up(offer.entry.team)
        self._weighing.cancel()
        self.hinted = offer
        self._choose_hinted()
        self.changed.emit()

    def stretches(self) -> list[Stretch]:
        """Where the chosen route leaves a choice of whom to pay."""
        choices = payee_choices(self.state, self.team, self.offer.move.route) if self.offer else []
        return [
            Stretch([step for step, _ in steps], owners)
            for owners, steps in groupby(enumerate(choices), key=lambda it: it[1])
            if len(owners) > 1
        ]

    def pay(self, steps: Iterable[int], rival: int) -> None:
        """Take this rival's line for these steps of the chosen route."""
        if self.chosen is not None:
            move = self.offers[self.chosen].move
            pay = list(move.pay)
            for step in steps:
                pay[step] = self.state.names[rival]
            move = replace(move, pay=tuple(pay))
            self.offers[self.chosen] = self.offers[self.chosen].paid_otherwise(self.turn, move)
            self.changed.emit()

    def enter(self) -> None:
        if not self.offer:
            return
        move = self.offer.move
        if self.team == self.turn.team:
            self.table.decide(move)
        else:
            self.table.propose(move, self.offer)

    def _take_drawn(self, offer: Offer) -> None:
        self.chosen = self.own_route = len(self.offers[: self.own_route])
        self.offers[self.own_route :] = [offer]
        self.changed.emit()

    def _take_offers(self, found: Offers) -> None:
        drawn, (offers, self.ruled_out) = self.offers, found
        self.offers = offers + drawn
        self.own_route = len(offers) if drawn else None
        self.chosen = self.own_route if drawn else 0 if offers else None
        self._choose_hinted()
        self.changed.emit()

    def _choose_hinted(self) -> None:
        """It takes the place of a listed route with the same terms, or else comes first."""
        if not self.hinted or self._query.busy:
            return
        terms = [(it.entry.length, it.entry.fares) for it in self.offers[: self.own_route]]
        if (own := (self.hinted.entry.length, self.hinted.entry.fares)) in terms:
            self.chosen = terms.index(own)
            self.offers[self.chosen] = self.hinted
        else:
            self.chosen = 0
            self.offers.insert(0, self.hinted)
            self.own_route = None if self.own_route is None else self.own_route + 1
