"""Stopping a game whose bot hangs. Windows has no alarm signal, so a thread plays the game."""

import ctypes
import faulthandler
import os
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from traceback import walk_stack
from types import FrameType

from dampfross.engine.bots import Bot, UnfinishedError
from dampfross.engine.bots.roster import with_own_place
from dampfross.engine.game import Game
from dampfross.engine.messages import DampfrossError, Message

_GRACE = 5.0
"""Seconds. Compiled code can hold up all threads, and then the whole process has to end."""
_limit: float | None = None


def set_limit(seconds: float) -> None:
    """For each game in this process, which must be a worker that can be replaced."""
    global _limit
    _limit = seconds


def play_in_time(play: Callable[[], Game]) -> Game:
    """Raises `DampfrossError` if there is a limit and the game takes longer."""
    if (seconds := _limit) is None:
        return play()
    outcome: Future[Game] = Future()

    def run() -> None:
        try:
            outcome.set_result(play())
        except BaseException as fault:
            outcome.set_exception(fault)

    thread = threading.Thread(target=run, daemon=True)
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        faulthandler.dump_traceback_later(seconds + _GRACE, exit=True, file=nowhere)
        try:
            thread.start()
            thread.join(seconds)
            frame = sys._current_frames().get(thread.ident or 0)
            if frame is None or outcome.done():
                return outcome.result()
            stack = list(walk_stack(frame))
            _stop(thread)
            raise _too_slow(stack, seconds)
        finally:
            faulthandler.cancel_dump_traceback_later()


def _stop(thread: threading.Thread) -> None:
    """A thread that is waiting for something is left behind, and ends if it ever wakes."""
    ident = ctypes.c_ulong(thread.ident or 0)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, ctypes.py_object(SystemExit))
    thread.join(0.1)


def _too_slow(stack: Sequence[tuple[FrameType, int]], seconds: float) -> DampfrossError:
    """The stack, innermost call first, tells the game and who was being asked."""
    why = Message("too-slow", "The game took more than {n} seconds.", n=round(seconds))
    values = [it for frame, _ in reversed(stack) for it in list(frame.f_locals.values())]
    game = next((it for it in values if isinstance(it, Game)), None)
    bot = next((it for it in values if isinstance(it, Bot)), None)
    if game is None:
        return DampfrossError(why)
    if bot is None:
        return UnfinishedError(why, game)
    player = game.players[bot.seat]
    message = Message(
        "bot-raised",
        "The bot {bot}, playing {player}, was stopped in move {n}: {why}",
        bot=player.bot,
        player=player.name,
        n=len(game.moves) + 1,
        why=with_own_place(str(why), stack),
    )
    return UnfinishedError(message, game)
