"""Bots at a table: whose move it is, asking a partner, and whole games."""

from collections.abc import Mapping, Sequence
from random import Random

from dampfross.engine.bots.bot import Bot
from dampfross.engine.bots.greedy import GreedyBot
from dampfross.engine.game import Board, DiceStep, Game, Joint, Move, Player, Run
from dampfross.engine.messages import DampfrossError, Message

BOTS: Mapping[str, type[Bot]] = {"greedy": GreedyBot}
PLAYER_NAMES = ("Red", "Blue", "Green", "Yellow", "Purple", "Black")


def make_bot(name: str, seat: int, seed: int) -> Bot:
    if name not in BOTS:
        raise DampfrossError(
            Message(
                "unknown-bot",
                "There is no bot called “{name}”. The bots are: {bots}.",
                name=name,
                bots=list(BOTS),
            )
        )
    return BOTS[name](seat, Random(f"{seed} bot {seat}"))


def agreed_proposal(game: Game, bots: Mapping[int, Bot]) -> Joint | Run | None:
    """The joint move that the bot on turn wants, unless its partner is a bot that declines."""
    step = game.step
    if not step or step.seat is None or step.seat not in bots or not step.partners():
        return None
    proposal = bots[step.seat].propose(game)
    if proposal is None or proposal.partner is None:
        return None
    partner = bots.get(game.state.seat_of(proposal.partner))
    return proposal if partner is None or partner.agrees(game, proposal) else None


def next_move(game: Game, bots: Mapping[int, Bot], dice: Random) -> Move:
    """The roll that is due, or else the move of the bot on turn."""
    step = game.step
    if isinstance(step, DiceStep):
        return step.roll(dice)
    assert step
    assert step.seat is not None
    return bots[step.seat].move(game)


def play_game(board: Board, bots: Sequence[str], seed: int) -> Game:
    """Let the named bots play a whole game, in a seat order drawn by lot.

    The same seed gives the same game.
    """
    names = [*PLAYER_NAMES, *(f"P{n + 1}" for n in range(len(PLAYER_NAMES), len(bots)))]
    players = [Player(name, bot) for name, bot in zip(names, bots, strict=False)]
    Random(f"{seed} seats").shuffle(players)
    game = Game(board, players)
    seated = {seat: make_bot(it.bot or "", seat, seed) for seat, it in enumerate(players)}
    dice = Random(f"{seed} dice")
    while game.step:
        game.play(agreed_proposal(game, seated) or next_move(game, seated, dice))
    return game
