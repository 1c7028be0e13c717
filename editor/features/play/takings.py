"""Where each player's cash came from, as the screen and the printed accounts group it."""

from dampfross.engine.game import Game
from dampfross.engine.game.accounts import balances
from dampfross.engine.game.events import Reason
from dampfross.engine.messages import tr


def sources() -> dict[str, list[Reason]]:
    return {
        tr("Bonuses"): [Reason.BONUS, Reason.START],
        tr("Prizes"): [Reason.PRIZE],
        tr("Fares"): [Reason.FARE, Reason.TOLL],
        tr("Fees"): [Reason.JUNCTION, Reason.PARALLEL],
        tr("Bought"): [Reason.TRACK, Reason.FERRY, Reason.CROSSING],
    }


def takings(game: Game) -> dict[str, dict[str, int]]:
    """By player, then by the title of each source."""
    totals = balances(game)
    return {
        name: {title: sum(totals[name][it] for it in kinds) for title, kinds in sources().items()}
        for name in game.cash
    }
