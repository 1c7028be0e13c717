"""What the table asks at each moment, and the answers that it offers as buttons."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dampfross.editor.features.play.offers_view import terms_in_words
from dampfross.editor.features.play.route_choice import RouteChoice
from dampfross.editor.features.play.table import Table
from dampfross.engine.game import (
    BuildCrossing,
    BuildTurn,
    Buy,
    Close,
    DiceStep,
    Done,
    EntryTurn,
    Joint,
    Pass,
    Run,
    Step,
    describe,
)
from dampfross.engine.game.board import CrossingLeg
from dampfross.engine.messages import number, percent, tr, trn


class Answer(NamedTuple):
    words: str
    give: Callable[[], None]
    enabled: bool = True


class Prompt(NamedTuple):
    words: str
    answers: tuple[Answer, ...] = ()
    usual: int = 0
    """The place of the answer that Enter gives."""
    is_costly: bool = False
    """Whether that answer gives points away."""


def prompt_of(table: Table, choice: RouteChoice | None, roll: Callable[[], None]) -> Prompt:
    document, step = table.document, table.open_step
    shown = document.shown
    words = str(shown.step.prompt() if shown.step else describe(shown.events[-1]))
    if document.looking_back:
        present = Answer(
            tr("Back to the present"), partial(document.look_at, len(table.game.moves))
        )
        return Prompt(words, (present, Answer(tr("Play on from here"), document.branch)))
    if table.hurrying:
        stop = Answer(tr("Stop"), partial(table.set_paused, True))
        return Prompt(tr("The bots are building…"), (stop,))
    if table.proposal:
        return _asking_partner(table, table.proposal)
    if isinstance(step, DiceStep):
        return Prompt(words, (Answer(tr("Roll"), roll), *_teaming_up(table, step)))
    if isinstance(step, BuildTurn):
        words = words if step.points else tr("Nothing is left to build with.")
        if saved := min(step.points, step.can_carry):
            words += " " + trn(
                "Ending the turn saves {n} point.", "Ending the turn saves {n} points.", saved
            )
        answers = *_building(table, step), *_teaming_up(table, step)
        return Prompt(words, answers, is_costly=step.points > saved)
    if choice:
        # A quick hand should not run at a loss.
        loses = bool(choice.offer and choice.offer.gain < 0)
        return Prompt(words, _entering(table, choice), usual=int(loses))
    if table.paused and shown.step:
        return Prompt(words, (Answer(tr("Go on"), partial(table.set_paused, False)),))
    return Prompt(words)


def _asking_partner(table: Table, proposal: Joint | Run) -> Prompt:
    names = {"player": proposal.player, "partner": proposal.partner}
    if not table.open_proposal:
        return Prompt(tr("{partner} thinks it over…", **names))
    if isinstance(proposal, Joint):
        words = tr(
            "{partner}, will you take a joint turn with {player}? It is the turn of you both: "
            "{player} builds for three quarters of two rolls, and you both own the track.",
            **names,
        )
    else:
        offer, turn = table.proposed_offer, table.game.step
        assert offer
        assert isinstance(turn, EntryTurn)
        words = tr(
            "{partner}, will you run jointly with {player}? The route is {length} long, with a "
            "chance of {first} for first place and {second} for second. "
            "Each of you can expect {gain}. {terms}",
            length=offer.entry.length,
            first=percent(offer.odds.first),
            second=percent(offer.odds.second),
            terms=terms_in_words(turn, offer),
            gain=number(offer.gain, signed=True),
            **names,
        )
    # Enter declines, so that a quick hand does not give its turn away.
    no, yes = partial(table.answer, False), partial(table.answer, True)
    return Prompt(words, (Answer(tr("Decline"), no), Answer(tr("Agree"), yes)))


def _teaming_up(table: Table, step: Step) -> list[Answer]:
    if step.seat is None or table.document.players[step.seat].bot:
        return []
    names = step.state.names
    return [
        Answer(
            tr("Team up with {partner}", partner=names[partner]),
            partial(table.propose, Joint(names[step.seat], names[partner])),
        )
        for partner in step.partners()
    ]


def _building(table: Table, turn: BuildTurn) -> list[Answer]:
    player = turn.player
    answers = [Answer(tr("End turn"), partial(table.decide, Done(player)))]
    if turn.may_close:
        answers.append(Answer(tr("Close the phase"), partial(table.decide, Close(player))))
    for ferry in turn.ferries_for_sale():
        price = turn.state.board.legs.price.item(ferry.leg)
        words = tr("Buy the ferry {ferry} for {price}", ferry=ferry.ferry.name, price=price)
        answers.append(Answer(words, partial(table.decide, Buy(player, ferry.ferry.name))))
    for crossing in turn.open_crossings():
        move = BuildCrossing(player, crossing.crossing.name)
        answers.append(Answer(_crossing_in_words(turn, crossing), partial(table.decide, move)))
    return answers


def _crossing_in_words(turn: BuildTurn, crossing: CrossingLeg) -> str:
    name, missing = crossing.crossing.name, turn.state.track.missing(crossing, turn.seat)
    if not missing:
        return tr("Cross by {name}", name=name)
    if missing <= turn.points:
        return tr("Finish {name} for {n}", name=name, n=missing)
    return tr("Put {n} of {missing} into {name}", n=turn.points, missing=missing, name=name)


def _entering(table: Table, choice: RouteChoice) -> tuple[Answer, ...]:
    turn, names = choice.turn, choice.state.names
    words = tr("Enter the run")
    if choice.team != turn.team:
        words = tr("Ask {partner}", partner=names[choice.team[-1]])
    enter = Answer(words, choice.enter, enabled=choice.can_enter)
    out = Answer(
        tr("Withdraw") if turn.anew else tr("Pass"), partial(table.decide, Pass(names[turn.seat]))
    )
    return (enter, out) if choice.offers or choice.searching else (out,)
