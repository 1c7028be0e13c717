"""Events in a player's words."""

from dampfross.engine.game import events
from dampfross.engine.game.events import Ending, Event, PhaseEnding, Purpose, Reason
from dampfross.engine.map import HexNames, path_text
from dampfross.engine.messages import Message
from dampfross.engine.rules.payments import payment_title


def describe(event: Event, names: HexNames | None = None) -> Message:
    """One line of the log. Partners appear as `Red+Blue`, as they do in moves.

    With a map's `names`, hexes appear as they are printed on it.
    """
    it = {**event._asdict()}
    if "players" in it:
        it["players"] = "+".join(it["players"])
    match event:
        case events.RoundBegan():
            return Message("round", "Round {round}", **it)
        case events.RunBegan():
            return Message("run", "Run {run}", **it)
        case events.Rolled():
            return _roll(event)
        case events.TeamedUp():
            return Message("teamed-up", "{players} take a joint turn.", **it)
        case events.Built():
            return Message.counted(
                "built",
                "{players} builds {path} for {n} point.",
                "{players} builds {path} for {n} points.",
                event.points,
                players=it["players"],
                path=names.path(event.path) if names else path_text(event.path),
            )
        case events.Paid():
            return _payment(event)
        case events.FerryBought():
            return Message("ferry-bought", "{player} buys the ferry {ferry}.", **it)
        case events.Worked(missing=0):
            return Message("crossing-built", "{player} finishes {crossing}.", **it)
        case events.Worked():
            return Message.counted(
                "worked",
                "{player} puts {n} point into {crossing}, and needs {missing} more.",
                "{player} puts {n} points into {crossing}, and needs {missing} more.",
                event.points,
                **it,
            )
        case events.WorkLost():
            return Message.counted(
                "work-lost",
                "{player} loses the {n} point put into {crossing}.",
                "{player} loses the {n} points put into {crossing}.",
                event.points,
                **it,
            )
        case events.Joined():
            return Message("joined", "{player} crosses by {crossing}.", **it)
        case events.Carried():
            return Message.counted(
                "carried",
                "{player} saves {n} point for the next roll.",
                "{player} saves {n} points for the next roll.",
                event.points,
                player=event.player,
            )
        case events.Shuffled():
            return Message("shuffled", "No run is left in the deck: all numbers come back.")
        case events.PrizeRaised():
            return Message(
                "prize-raised",
                "The distance is {distance}: the first prize grows by {extra}.",
                **it,
            )
        case events.BuildingEnded():
            return _building_ended(event)
        case events.RunDrawn(special=True):
            return Message("special-run", "A special run from {start} to {destination}.", **it)
        case events.RunDrawn():
            return Message("run-drawn", "From {start} to {destination}.", **it)
        case events.Entered():
            return Message("entered", "{players} enters: length {length}, fares {fare}.", **it)
        case events.Passed():
            return Message("passed", "{players} stays out.", **it)
        case events.OverCap():
            return Message("over-cap", "{player} would owe {rival} {owed}: over the cap.", **it)
        case events.TrainMoved() if event.points >= event.length:
            return Message("train-moved", "{players} has covered all {length}.", **it)
        case events.TrainMoved():
            return Message("train-moved", "{players} has covered {points} of {length}.", **it)
        case events.Placed(spare=None):
            return Message("left", "{players} is the only train left: place {place}.", **it)
        case events.Placed(tied=True):
            return Message("tied", "{players} shares place {place}, with {spare} to spare.", **it)
        case events.Placed():
            return Message("placed", "{players} takes place {place}, with {spare} to spare.", **it)
        case events.BudgetSet():
            return Message("budget", "{player} has a budget of {budget}.", **it)
        case events.Outcome():
            return Message(
                "game-over", "{why} {who}", why=why_over(event.why), who=who_won(event.winners)
            )


def why_over(ending: Ending) -> Message:
    return {
        Ending.TARGET: Message("target", "The target has been reached."),
        Ending.LAST_RUN: Message("last-run", "That was the last run."),
        Ending.NO_TRAINS: Message("no-trains", "Twelve runs in a row had no train."),
        Ending.NO_RUN: Message("no-run", "No run can be drawn."),
    }[ending]


def who_won(winners: tuple[str, ...]) -> Message:
    return Message.counted(
        "won", "{players} wins.", "{players} share the win.", len(winners), players=list(winners)
    )


def _roll(event: events.Rolled) -> Message:
    if event.purpose in (Purpose.START, Purpose.DESTINATION):
        pips = "".join(map(str, event.pips))
    else:
        pips = (", " if event.purpose is Purpose.TABLE else " + ").join(map(str, event.pips))
    if not event.fits:
        return Message("roll-again", "{pips} does not fit and is rolled again.", pips=pips)
    if event.player:
        return Message("rolled", "{player} rolls {pips}.", player=event.player, pips=pips)
    return {
        Purpose.BUILD: Message("rolled-shared", "Everyone builds for {pips}.", pips=pips),
        Purpose.START: Message("rolled-start", "The start is number {pips}.", pips=pips),
        Purpose.DESTINATION: Message("rolled-end", "The destination is number {pips}.", pips=pips),
        Purpose.TABLE: Message("rolled-table", "The roll on the table is {pips}.", pips=pips),
    }[event.purpose]


def _payment(event: events.Paid) -> Message:
    it = event._asdict()
    match event.reason:
        case Reason.BONUS:
            return Message("bonus", "{payee} gets {amount} for linking {about} first.", **it)
        case Reason.JUNCTION:
            return Message("junction", "{payer} pays {payee} {amount}: junction in {about}.", **it)
        case Reason.PARALLEL:
            return Message("parallel", "{payer} pays {payee} {amount}: alongside on {about}.", **it)
        case Reason.TRACK:
            return Message("track", "{payer} pays the bank {amount} for the track.", **it)
        case Reason.FERRY:
            return Message("ferry", "{payer} pays the bank {amount} for {about}.", **it)
        case Reason.FARE:
            return Message("fare", "{payer} pays {payee} {amount} in fares.", **it)
        case Reason.PRIZE:
            return Message("prize", "{payee} wins a prize of {amount}.", **it)
        case Reason.START if event.payee:
            return Message("start-bonus", "{payee} gets {amount} for beginning in {about}.", **it)
        case Reason.START:
            return Message("start-fee", "{payer} pays {amount} for beginning in {about}.", **it)
        case Reason.CROSSING:
            return Message("crossing", "{payer} pays the bank {amount} for {about}.", **it)
        case Reason.TOLL:
            return Message("toll", "{payer} pays the bank {amount} in tolls.", **it)
        case Reason.LATER_BONUS:
            return Message("later-bonus", "{payee} gets {amount} for reaching {about}.", **it)
        case Reason.ENTRY:
            return Message("entry-fee", "{payer} pays the bank {amount} to enter.", **it)
        case Reason.PAYMENT:
            it["about"] = payment_title(event.about)
            if event.payee:
                return Message("payment", "{about}: {payee} gets {amount}.", **it)
            return Message("levy", "{about}: {payer} pays the bank {amount}.", **it)


def _building_ended(event: events.BuildingEnded) -> Message:
    return {
        PhaseEnding.LINKED: Message("linked", "Enough cities are linked: the runs begin."),
        PhaseEnding.LAST_ROUND: Message("last-round", "That was the last round: the runs begin."),
        PhaseEnding.CLOSED: Message(
            "closed", "{player} closes the building phase: the runs begin.", player=event.player
        ),
    }[event.why]
