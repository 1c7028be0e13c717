"""Bots at a table: whose move it is, asking a partner, and whole games."""

from collections.abc import Mapping, Sequence
from random import Random

from dampfross.engine.bots.bot import Bot
from dampfross.engine.bots.roster import bot_label, fault_in_words, make_bot
from dampfross.engine.game import (
    Board,
    DiceStep,
    EntryTurn,
    Game,
    IllegalMoveError,
    Joint,
    Move,
    Phase,
    Player,
    Run,
)
from dampfross.engine.messages import DampfrossError, Message, trc

MOST_MOVES = 100_000
"""A usual game has about a thousand."""


def player_names() -> list[str]:
    """The pens' colours, after which players are called unless they choose a name."""
    return [
        trc("player", "Red"),
        trc("player", "Blue"),
        trc("player", "Green"),
        trc("player", "Yellow"),
        trc("player", "Purple"),
        trc("player", "Black"),
    ]


class UnfinishedError(DampfrossError):
    """Bots did not get to the end. `game` is as far as they came, and can be saved."""

    def __init__(self, message: Message, game: Game) -> None:
        super().__init__(message)
        self.args, self.game = (message, game), game

    def __str__(self) -> str:
        return str(self.message)


class _PartnerError(Exception):
    """The fault is not that of the bot on turn. Holds the partner's seat, and what it raised."""


def agreed_proposal(game: Game, bots: Mapping[int, Bot]) -> Joint | Run | None:
    """The joint move that the bot on turn wants, unless its partner is a bot that declines."""
    step = game.step
    if not step or step.seat is None or not step.partners() or step.seat not in bots:
        return None
    proposal = bots[step.seat].propose(game)
    if proposal is None or proposal.partner is None:
        return None
    partner = bots.get(game.state.seat_of(proposal.partner))
    try:
        return proposal if partner is None or partner.agrees(game, proposal) else None
    except (Exception, SystemExit) as fault:
        raise _PartnerError(game.state.seat_of(proposal.partner), fault) from fault


def next_move(game: Game, bots: Mapping[int, Bot], dice: Random) -> Move:
    """The roll that is due, or else the move of the bot on turn."""
    step = game.step
    if isinstance(step, DiceStep):
        return step.roll(dice)
    assert step
    assert step.seat is not None
    move = bots[step.seat].move(game)
    if getattr(move, "partner", None) and not (isinstance(step, EntryTurn) and step.anew):
        raise IllegalMoveError(Message("not-asked", "A joint move must first be proposed."))
    return move


def play_game(board: Board, bots: Sequence[str], seed: int, deal_starts: bool = False) -> Game:
    """Let the named bots play a whole game, in a seat order drawn by lot.

    The same seed gives the same game. With `deal_starts`, start cities are dealt by lot too: the
    map's places, or else none twice before all have been.

    Raises `UnfinishedError` if the game stalls or a bot fails,
    and `ProblemError` if nobody can begin.
    """
    board.check_new_game()
    names = player_names()
    names += [f"P{n + 1}" for n in range(len(names), len(bots))]
    lot, seats = Random(f"{seed} seats"), list(zip(names, bots, strict=False))
    lot.shuffle(seats)
    starts = dealt_starts(board, len(seats), lot) if deal_starts else [None] * len(seats)
    players = [Player(name, bot_label(bot), starts[n]) for n, (name, bot) in enumerate(seats)]
    seated = {seat: make_bot(bot, seat, seed) for seat, (_, bot) in enumerate(seats)}
    return play_out(Game(board, players), seated, Random(f"{seed} dice"))


def play_out(game: Game, bots: Mapping[int, Bot], dice: Random) -> Game:
    """Let bots, by seat, play a game to its end."""
    for _ in range(MOST_MOVES):
        step = game.step
        # Most moves are rolls that nobody can forestall, so they take the short way.
        if type(step) is DiceStep:
            game.play(step.roll(dice))
        elif step:
            try:
                game.play(agreed_proposal(game, bots) or next_move(game, bots, dice))
            except (Exception, SystemExit) as fault:
                raise UnfinishedError(_blame(game, fault), game) from fault
        else:
            return game
    raise UnfinishedError(why_stalled(game), game)


def dealt_starts(board: Board, players: int, lot: Random) -> Sequence[str | None]:
    if places := board.map.starts.get(players):
        return lot.sample(places, players)
    starts, dealt = [board.place_name(at) for at in board.open_starts], list[str]()
    while len(dealt) < players:
        dealt += lot.sample(starts, len(starts))
    return lot.sample(dealt[:players], players)


def _blame(game: Game, fault: BaseException) -> Message:
    assert game.step
    seat = game.step.seat or 0
    if isinstance(fault, _PartnerError):
        seat, fault = fault.args
    who = {
        "bot": game.players[seat].bot,
        "player": game.players[seat].name,
        "n": len(game.moves) + 1,
    }
    if isinstance(fault, IllegalMoveError):
        return Message(
            "bot-illegal",
            "The bot {bot}, playing {player}, broke the rules in move {n}: {why}",
            why=fault.message,
            **who,
        )
    return Message(
        "bot-raised",
        "The bot {bot}, playing {player}, failed in move {n}: {why}",
        why=fault_in_words(fault),
        **who,
    )


def why_stalled(game: Game) -> Message:
    if game.phase is Phase.BUILD:
        cities = sorted(game.board.place_name(at) for at in game.state.track.unlinked)
        return Message(
            "stalled-building",
            "Building did not end in {n} rounds. Still unlinked: {cities}.",
            n=game.state.round,
            cities=cities,
        )
    return Message(
        "stalled-runs",
        "Nobody reached the target in {n} runs. The richest has {cash}.",
        n=game.state.run,
        cash=max(game.state.cash),
    )
