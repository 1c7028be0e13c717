"""What a bot would do in a person's place, in moves and in words."""

from collections.abc import Iterator
from typing import NamedTuple

from dampfross.engine.bots.bot import Bot
from dampfross.engine.bots.greedy import GreedyBot
from dampfross.engine.bots.offers import Offer, Race
from dampfross.engine.game import (
    Build,
    BuildCrossing,
    BuildTurn,
    Buy,
    Close,
    EntryTurn,
    Game,
    Joint,
    Move,
    Run,
)
from dampfross.engine.game.board import CrossingLeg
from dampfross.engine.game.crossings import find_crossing
from dampfross.engine.game.ferries import find_ferry
from dampfross.engine.map import Hex
from dampfross.engine.messages import Message


class Hint(NamedTuple):
    words: list[Message]
    moves: tuple[Move, ...] = ()
    """The rest of the turn. Never a roll."""
    proposal: Joint | Run | None = None
    """What to put to a partner instead."""
    offer: Offer | None = None
    """The terms of the run that is to be entered or proposed."""
    track: tuple[tuple[Hex, ...], ...] = ()
    """The paths that the moves build, and the routes of the spans that they take."""
    ahead: tuple[tuple[Hex, ...], ...] = ()
    """How those paths are meant to go on in later turns."""


def hint_for_step(game: Game, bot: Bot, may_propose: bool = True) -> Hint:
    """What `bot` would do in the step that is due. A building turn is played out on a copy."""
    game = game.rewound(len(game.moves))
    step = game.step
    assert step
    if may_propose and step.partners() and (proposal := bot.propose(game)):
        if isinstance(proposal, Run):
            return _entering(game, proposal)._replace(moves=(), proposal=proposal)
        words = Message("hint-joint", "Ask {partner} for a joint turn.", partner=proposal.partner)
        return Hint([words], proposal=proposal)
    if isinstance(step, BuildTurn):
        return _building(game, step, bot)
    if not isinstance(step, EntryTurn):
        return Hint([Message("hint-roll", "Roll, and build alone.")])
    if isinstance(move := bot.move(game), Run):
        return _entering(game, move)
    if step.anew:
        return Hint([Message("hint-withdraw", "Withdraw from this run.")], (move,))
    return Hint([Message("hint-pass", "Pass.")], (move,))


def hint_for_proposal(game: Game, bot: Bot, proposal: Joint | Run) -> Hint:
    """How `bot` would answer as the partner."""
    if bot.agrees(game, proposal):
        return Hint([Message("hint-agree", "Agree.")])
    return Hint([Message("hint-decline", "Decline."), bot.why_declined(game, proposal)])


def _entering(game: Game, move: Run) -> Hint:
    offer = Race(game).weigh(move)
    terms = {"length": offer.entry.length, "fare": offer.entry.fare}
    if move.partner:
        words = Message(
            "hint-run-jointly",
            "Run with {partner} on the route of length {length}, for fares of {fare}.",
            partner=move.partner,
            **terms,
        )
    else:
        words = Message(
            "hint-run", "Enter on the route of length {length}, for fares of {fare}.", **terms
        )
    return Hint([words], (move,), offer=offer)


def _building(game: Game, turn: BuildTurn, bot: Bot) -> Hint:
    board, first = game.board, len(game.moves)
    words, track, ahead = list[Message](), list[tuple[Hex, ...]](), list[tuple[Hex, ...]]()
    while game.step is turn:
        move = bot.move(game)
        if isinstance(move, Build):
            words += _track_in_words(turn, move.path)
            track.append(move.path)
            project = bot.project if isinstance(bot, GreedyBot) else None
            if project and not project.is_finished:
                ahead.append(tuple(board.hexes[at] for at in project.rest))
                place = board.place_name(project.rest[-1])
                words.append(Message("hint-goal", "Later it leads on to {place}.", place=place))
        elif isinstance(move, Buy):
            ferry = find_ferry(game.state, move.ferry)
            terms = {"ferry": move.ferry, "price": board.legs.price.item(ferry.leg)}
            words.append(Message("hint-buy", "Buy the ferry {ferry} for {price}.", **terms))
            track.append(ferry.ferry.route)
        elif isinstance(move, BuildCrossing):
            crossing = find_crossing(game.state, move.crossing)
            words.append(_crossing_in_words(turn, crossing))
            track.append(crossing.crossing.route)
        elif isinstance(move, Close):
            words.append(Message("hint-close", "Close the phase."))
        elif not words:
            words.append(Message("hint-done", "Build nothing more in this turn."))
        game.play(move)
    return Hint(words, tuple(game.moves[first:]), track=tuple(track), ahead=tuple(ahead))


def _crossing_in_words(turn: BuildTurn, crossing: CrossingLeg) -> Message:
    name, missing = crossing.crossing.name, turn.state.track.missing(crossing, turn.seat)
    if not missing:
        return Message("hint-cross", "Cross by {name}, which costs nothing.", name=name)
    if missing <= turn.points:
        return Message("hint-finish", "Finish {name} for {n}.", name=name, n=missing)
    return Message("hint-work", "Put all that is left into {name}.", name=name)


def _track_in_words(turn: BuildTurn, path: tuple[Hex, ...]) -> Iterator[Message]:
    board, quote = turn.state.board, turn.quote(path)
    a, b = (board.place_name(board.ids[at]) for at in (path[0], path[-1]))
    if turn.on_budget:
        yield Message("hint-spend", "Build from {a} to {b} for {n} cash.", a=a, b=b, n=quote.points)
    else:
        yield Message.counted(
            "hint-build",
            "Build from {a} to {b} for {n} point.",
            "Build from {a} to {b} for {n} points.",
            quote.points,
            a=a,
            b=b,
        )
    if quote.fees:
        yield Message("hint-fees", "The fees come to {n}.", n=quote.fees)
    if quote.bonus:
        yield Message("hint-bonus", "That earns a bonus of {n}.", n=quote.bonus)
