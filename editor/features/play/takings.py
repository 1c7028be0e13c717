"""Where each player's cash came from, as the screen and the printed accounts group it."""

from dampfross.engine.game import Game
from dampfross.engine.game.accounts import balances
from dampfross.engine.game.events import Reason
from dampfross.engine.messages import tr


def sources(game: Game) -> dict[str, list[Reason]]:
    usual = {
        tr("Bonuses"): [Reason.BONUS, Reason.LATER_BONUS, Reason.START],
        tr("Prizes"): [Reason.PRIZE],
        tr("Fares"): [Reason.FARE, Reason.TOLL, Reason.ENTRY],
        tr("Fees"): [Reason.JUNCTION, Reason.PARALLEL],
        tr("Bought"): [Reason.TRACK, Reason.FERRY, Reason.CROSSING],
    }
    return usual | {tr("Payments"): [Reason.PAYMENT]} if game.rules.payments else usual


def takings(game: Game) -> dict[str, dict[str, int]]:
    """By player, then by the title of each source."""
    totals = balances(game)
    return {
        name: {
            title: sum(totals[name][it] for it in kinds) for title, kinds in sources(game).items()
        }
        for name in game.cash
    }
