"""Where the players' cash came from, and how it stood over time."""

from collections import Counter
from itertools import pairwise

from dampfross.engine.game.events import Paid, Reason
from dampfross.engine.game.game import Game


def balances(game: Game) -> dict[str, Counter[Reason]]:
    """For each player: what they received, less what they paid, for each reason."""
    totals: dict[str, Counter[Reason]] = {name: Counter() for name in game.state.names}
    for event in game.events:
        if isinstance(event, Paid):
            if event.payer:
                totals[event.payer][event.reason] -= event.amount
            if event.payee:
                totals[event.payee][event.reason] += event.amount
    return totals


def cash_history(game: Game) -> list[dict[str, int]]:
    """The accounts at the beginning, and after each move."""
    cash = {name: game.setup.cash.get(name, game.rules.money.start) for name in game.state.names}
    history = [cash]
    for first, last in pairwise(game.event_counts):
        for event in game.events[first:last]:
            if isinstance(event, Paid):
                cash = dict(cash)
                if event.payer:
                    cash[event.payer] -= event.amount
                if event.payee:
                    cash[event.payee] += event.amount
        history.append(cash)
    return history
