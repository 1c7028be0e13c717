"""What a program with people at the table asks of the bots, in a process of its own.

Each question carries the whole game as a record, so any process can answer it. The game of the
last question is kept, and only the moves since are played.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from time import monotonic
from typing import NamedTuple

from dampfross.engine.bots.bot import Bot
from dampfross.engine.bots.capped import Standing
from dampfross.engine.bots.graph import WayTree
from dampfross.engine.bots.hints import Hint, hint_for_proposal, hint_for_step
from dampfross.engine.bots.offers import Offer, Offers, Race
from dampfross.engine.bots.roster import make_bot
from dampfross.engine.bots.router import router_in
from dampfross.engine.bots.search import dearest_link, search_in
from dampfross.engine.bots.table import agreed_proposal, next_move
from dampfross.engine.game import (
    Board,
    BuildRoll,
    BuildTurn,
    DiceStep,
    Game,
    GameRecord,
    Joint,
    Move,
    Phase,
    Player,
    Run,
    Step,
)
from dampfross.engine.game.track import Team
from dampfross.engine.map import Map
from dampfross.engine.messages import Message
from dampfross.engine.rules import Rules

_SLICE = 0.1
"""The seconds after which the moves so far are handed back, so that they can be shown."""

_last_game: Game | None = None
_board_for = lru_cache(maxsize=4)(Board)


class Orders(NamedTuple):
    """How the bots are to play on."""

    bot_seed: int
    dice_seed: int
    real_dice: bool = False
    """People type in every roll."""
    no_proposal: bool = False
    """The bot on turn has asked for a partner already."""
    only_building: bool = False


class Played(NamedTuple):
    moves: list[Move]
    proposal: Joint | Run | None
    """What a bot asks of a person, after the moves."""
    offer: Offer | None = None
    """The terms, if that is a joint run."""


def awaits_person(step: Step, players: Sequence[Player], real_dice: bool) -> bool:
    """Whether a person makes the next move. People throw their own building rolls."""
    if isinstance(step, DiceStep) and (real_dice or not isinstance(step, BuildRoll)):
        return real_dice
    return step.seat is not None and players[step.seat].bot is None


def play_bots(record: GameRecord, orders: Orders) -> Played:
    """The next moves of the bots and the dice, until a person is needed."""
    game, dice = _game_of(record), Random(orders.dice_seed)
    bots = {
        seat: _bot(player.bot, seat, orders.bot_seed)
        for seat, player in enumerate(record.players)
        if player.bot
    }
    first, deadline = len(game.moves), monotonic() + _SLICE
    while game.step and not (orders.only_building and game.phase is not Phase.BUILD):
        asked = orders.no_proposal and len(game.moves) == first
        proposal = None if asked else agreed_proposal(game, bots)
        if proposal and game.state.seat_of(proposal.partner or "") not in bots:
            offer = Race(game).weigh(proposal) if isinstance(proposal, Run) else None
            if not offer or offer.standing is not Standing.RULED_OUT:
                return Played(game.moves[first:], proposal, offer)
            proposal = None
        if not proposal and awaits_person(game.step, record.players, orders.real_dice):
            break
        game.play(proposal or next_move(game, bots, dice))
        if monotonic() > deadline:
            break
    return Played(game.moves[first:], None)


def bot_objection(record: GameRecord, proposal: Joint | Run, bot_seed: int) -> Message | None:
    """Why the bot that is asked to be the partner declines, or None if it agrees."""
    game = _game_of(record)
    seat = game.state.seat_of(proposal.partner or "")
    bot = _bot(record.players[seat].bot or "", seat, bot_seed)
    return None if bot.agrees(game, proposal) else bot.why_declined(game, proposal)


def hint(
    record: GameRecord, bot: str, proposal: Joint | Run | None = None, may_propose: bool = True
) -> Hint:
    """What that bot would do on the turn that is due, or answer to `proposal`.

    It is made anew, so the hint is always the same and takes nothing from the seated bots' luck.
    """
    game = _game_of(record)
    if proposal:
        seat = game.state.seat_of(proposal.partner or "")
        return hint_for_proposal(game, make_bot(bot, seat, 0), proposal)
    assert game.step
    assert game.step.seat is not None
    return hint_for_step(game, make_bot(bot, game.step.seat, 0), may_propose)


def building_ways(record: GameRecord, sources: Sequence[int] = ()) -> WayTree:
    """The cheapest way to each hex for the team on turn, from `sources` or from anywhere."""
    game = _game_of(record)
    turn = game.step
    assert isinstance(turn, BuildTurn)
    return search_in(game).ways(turn.team, dearest_link(turn), sources)


def running_ways(record: GameRecord, team: Team, sources: Iterable[int]) -> WayTree:
    """The best way along anyone's track from `sources` to each hex."""
    return router_in(_game_of(record)).ways(team, sources)


def route_offers(record: GameRecord, team: Team) -> Offers:
    return Race(_game_of(record)).offers(team)


def weigh_route(record: GameRecord, move: Run) -> Offer:
    return Race(_game_of(record)).weigh(move)


def warm_up(map: Map, rules: Rules) -> None:
    """Load the compiled search, so that the first real question is answered at once."""
    search_in(Game(_board_for(map, rules), ["A", "B"])).ways((0,))


def _game_of(record: GameRecord) -> Game:
    global _last_game
    board = _board_for(record.map, record.rules)
    players = tuple(replace(player, bot=None) for player in record.players)
    game = _last_game
    if not (
        game
        and (game.board, game.players, game.setup) == (board, players, record.setup)
        and tuple(game.moves) == record.moves[: len(game.moves)]
    ):
        game = _last_game = Game(board, players, record.setup)
    for move in record.moves[len(game.moves) :]:
        game.play(move)
    return game


@lru_cache(maxsize=24)
def _bot(name: str, seat: int, seed: int) -> Bot:
    return make_bot(name, seat, seed)
