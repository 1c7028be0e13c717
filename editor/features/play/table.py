"""Keeping a game going: the bots' moves at their pace, the dice, and asking a partner."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from enum import Enum
from functools import partial
from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from dampfross.editor.base.worker import Query, Worker
from dampfross.editor.features.play.game_document import GameDocument
from dampfross.engine.bots import advice
from dampfross.engine.bots.offers import Offer
from dampfross.engine.game import (
    BuildTurn,
    DiceStep,
    Done,
    Game,
    IllegalMoveError,
    Joint,
    Move,
    Phase,
    Run,
    Step,
    events,
)
from dampfross.engine.game.notation import printed_move
from dampfross.engine.messages import Message, tr

USUAL_BOT = "club"
"""The opponent unless another is chosen. It also builds for people who would rather run."""
_PATIENCE_MS = 1500


class Speed(Enum):
    """The milliseconds that a bot's move stays on show."""

    SLOW = 1000
    NORMAL = 420
    FAST = 110
    INSTANT = 0


class Table(QObject):
    """Everything that thinks does so in `worker`; here moves are only shown one after another."""

    changed = Signal()
    """The position, or what is asked of the people, is different."""

    def __init__(self, document: GameDocument, worker: Worker, seed: int | None = None) -> None:
        super().__init__(document)
        self.document = document
        self.worker = worker
        self.speed = Speed.NORMAL
        self.paused = False
        self.real_dice = False
        self.hurrying = False
        """The bots build for everyone, at once."""
        self.proposal: Joint | Run | None = None
        """A joint move that waits for its partner's answer."""
        self.proposed_offer: Offer | None = None
        """The terms of `proposal`, while that is a joint run."""
        self.notice = ""
        """Why the last thing that a person tried came to nothing."""
        self._dice = Random(seed)
        self._bot_seed = self._dice.getrandbits(32)
        self._planned: deque[Move] = deque()
        self._planned_proposal: Joint | Run | None = None
        self._proposed_at = -1
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._show_planned)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._excuse_delay)
        self._thinking, self._weighing = Query(worker, self), Query(worker, self)
        self._thinking.answered.connect(self._take_plan)
        self._weighing.answered.connect(self._take_objection)
        self._thinking.failed.connect(self.fail)
        self._weighing.failed.connect(self.fail)
        document.interrupted.connect(self._drop_plans)
        document.changed.connect(self._go_on)
        worker.submit(partial(advice.warm_up, self.game.board.map, self.game.rules))
        self._go_on()

    @property
    def game(self) -> Game:
        return self.document.game

    @property
    def open_step(self) -> Step | None:
        """The step, if it is now up to a person."""
        step, players = self.game.step, self.document.players
        if not step or self.document.looking_back or self.hurrying or self.proposal:
            return None
        if self._planned or not advice.awaits_person(step, players, self.real_dice):
            return None
        # With real dice a person rolls for a bot, but first the bot may want a partner.
        bot_on_turn = step.seat is not None and players[step.seat].bot
        may_propose = bot_on_turn and step.partners() and not self.was_declined
        return None if may_propose else step

    @property
    def open_proposal(self) -> Joint | Run | None:
        """The proposal, if it is a person who has to answer it."""
        return None if self._weighing.busy else self.proposal

    @property
    def was_declined(self) -> bool:
        """Whether the player on turn has asked for a partner in vain."""
        return self._proposed_at == len(self.game.moves)

    def decide(self, *moves: Move) -> None:
        """Make a person's moves as one undo step, or say in `notice` why not."""
        try:
            step = printed_move(moves[0], self.game.board.map.names)
            self.document.decide(step, lambda game: _play_out(game, moves))
        except IllegalMoveError as refusal:
            self.tell(self.why(refusal))

    def why(self, refusal: IllegalMoveError) -> str:
        return str(self.game.board.map.names.worded(refusal.message))

    def roll(self) -> None:
        if isinstance(step := self.open_step, DiceStep):
            self.decide(step.roll(self._dice))

    def propose(self, move: Joint | Run, offer: Offer | None = None) -> None:
        """Put a person's joint move to its partner. A run comes with its terms."""
        self.proposal, self.proposed_offer = move, offer
        if self.document.players[self.game.state.seat_of(move.partner or "")].bot:
            self._weighing.ask(advice.bot_objection, self.document.record(), move, self._bot_seed)
        self.tell("")

    def answer(self, agreed: bool, why: Message | None = None) -> None:
        proposal, self.proposal = self.proposal, None
        if proposal and agreed:
            self.decide(proposal)
        elif proposal:
            self._proposed_at = len(self.game.moves)
            self.notice = tr("{partner} declines.", partner=proposal.partner)
            self.notice += f" {why}" if why else ""
            self._go_on()

    def tell(self, notice: str) -> None:
        self.notice = notice
        self.changed.emit()

    def fail(self, error: Exception) -> None:
        """A question to the worker raised this."""
        self.paused, self.hurrying, self.proposal = True, False, None
        self.tell(tr("The bots could not go on: {why}", why=str(error) or repr(error)))

    def set_speed(self, speed: Speed) -> None:
        self.speed = speed
        self._timer.stop()
        self._go_on()

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        self._drop_plans()
        self._go_on()

    def set_real_dice(self, real: bool) -> None:
        self.real_dice = real
        self._drop_plans()
        self._go_on()

    def hurry(self) -> None:
        """Let the bots build for everyone, up to the first run."""
        self.document.decide(tr("Let the bots build"), lambda game: None)
        self._drop_plans()
        self.hurrying, self.paused = True, False
        self._go_on()

    def shut_down(self) -> None:
        self.paused = True
        self._drop_plans()

    def _drop_plans(self) -> None:
        self._timer.stop()
        self._thinking.cancel()
        self._weighing.cancel()
        self._planned.clear()
        self._planned_proposal = self.proposal = None
        self._proposed_at = -1
        self.hurrying = False
        self.notice = ""

    def _go_on(self) -> None:
        self.hurrying &= self.game.phase is Phase.BUILD
        if self._planned_proposal and not self._planned:
            self.proposal, self._planned_proposal = self._planned_proposal, None
        waiting = self.paused or self.proposal or self.open_step or self.document.looking_back
        if self._planned:
            if not self._timer.isActive():
                self._timer.start(self._pause_before(self._planned[0]))
        elif self.game.step and not waiting and not self._thinking.busy:
            self._think()
        self.changed.emit()

    def _think(self) -> None:
        players = self.document.players
        if self.hurrying:
            players = tuple(replace(it, bot=it.bot or USUAL_BOT) for it in players)
        orders = advice.Orders(
            self._bot_seed,
            self._dice.getrandbits(32),
            real_dice=self.real_dice and not self.hurrying,
            no_proposal=self.was_declined,
            only_building=self.hurrying,
        )
        self._thinking.ask(advice.play_bots, self.document.record(players), orders)
        self._patience.start()

    def _excuse_delay(self) -> None:
        if self._thinking.busy:
            self.tell(tr("The bots are getting ready. That takes a while the first time only."))

    def _take_objection(self, why: Message | None) -> None:
        self.answer(why is None, why)

    def _take_plan(self, played: advice.Played) -> None:
        self._planned.extend(played.moves)
        self._planned_proposal, self.proposed_offer = played.proposal, played.offer
        if not played.moves:
            self._proposed_at = len(self.game.moves)
        self._go_on()

    def _show_planned(self) -> None:
        at_once = self.hurrying or self.speed is Speed.INSTANT
        count = len(self._planned) if at_once else 1
        self.notice = ""
        self.document.play([self._planned.popleft() for _ in range(count)])

    def _pause_before(self, move: Move) -> int:
        if self.hurrying:
            return 0
        counts = self.game.event_counts
        latest = {type(it) for it in self.game.events[counts[-2] if len(counts) > 1 else 0 :]}
        if latest & {events.RunDrawn, events.Placed}:
            return 3 * self.speed.value
        return self.speed.value // 3 if isinstance(move, Done) else self.speed.value


def _play_out(game: Game, moves: Iterable[Move]) -> None:
    """Make the moves, and end a building turn in which nothing is left to choose."""
    turn = game.step
    for move in moves:
        game.play(move)
    if turn is game.step and isinstance(turn, BuildTurn) and turn.is_spent:
        game.play(Done(game.state.names[turn.seat]))
