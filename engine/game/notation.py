"""Reading moves as they are written in a game file."""

import re
import unicodedata

from dampfross.engine.checks.wording import brief
from dampfross.engine.game.moves import (
    Build,
    BuildCrossing,
    Buy,
    Close,
    Done,
    Joint,
    Move,
    Pass,
    Roll,
    Run,
)
from dampfross.engine.map import Hex, HexNameError, HexNames, parse_path
from dampfross.engine.map.hexes import DASH, reads_as_path
from dampfross.engine.messages import DampfrossError, Message

_ROLL = re.compile(r"roll((?:\s+[0-9]{1,6})+)", re.IGNORECASE)
_MOVE = re.compile(r"([^\s+]+)(?:\s*\+\s*([^\s+]+))?\s+(\S+)\s*(.*)", re.DOTALL)


class NotationError(DampfrossError, ValueError):
    """Text is not a move at all, as opposed to a move that the rules forbid."""


def parse_move(text: str) -> Move:
    """
    >>> parse_move("roll 6 5")
    Roll(pips=(6, 5))
    >>> print(parse_move("Red+Blue run a1 - a2 Green:A2-A3"))
    Red+Blue run A1-A2 Green:A2-A3
    """
    text = unicodedata.normalize("NFC", text).strip()
    if roll := _ROLL.fullmatch(text):
        return Roll(tuple(map(int, roll[1].split())))
    if parts := _MOVE.fullmatch(text):
        player, partner, verb, rest = parts.groups()
        match verb.lower(), bool(partner), bool(rest):
            case "build", False, True:
                return (
                    Build(player, _path(rest))
                    if reads_as_path(rest)
                    else BuildCrossing(player, rest)
                )
            case "buy", False, True:
                return Buy(player, rest)
            case "done", False, False:
                return Done(player)
            case "close", False, False:
                return Close(player)
            case "pass", False, False:
                return Pass(player)
            case "joint", True, False:
                return Joint(player, partner)
            case "run", _, True:
                return _run(player, partner, rest)
    raise NotationError(
        Message(
            "bad-move",
            "“{text}” is not a move. Moves look like these: roll 4, Red build A1-A2, "
            "Red buy Ferry, Red done, Red close, Red+Blue joint, Red run A1-A2, Red pass.",
            text=brief(text),
        )
    )


def printed_move(move: Move, names: HexNames) -> str:
    """For people to read, with the hexes' printed names. It cannot be parsed."""
    if not isinstance(move, Build | Run):
        return str(move)
    words = str(move).split()
    for place, word in enumerate(words[2:], 2):
        rival, colon, path = word.rpartition(":")
        words[place] = rival + colon + names.path(parse_path(path))
    return " ".join(words)


def _path(text: str) -> tuple[Hex, ...]:
    try:
        path = parse_path(text)
    except HexNameError as error:
        raise NotationError(error.message) from None
    if len(path) < 2:
        raise NotationError(Message("short-path", "A path needs at least two hexes."))
    return path


def _run(player: str, partner: str | None, text: str) -> Run:
    route: list[Hex] = []
    pay: list[str | None] = []
    # Blanks separate the pieces, so those around a dash or a colon must go first.
    for piece in re.sub(rf" ?({DASH.pattern}|:) ?", r"\1", " ".join(text.split())).split():
        rival, _, hexes = piece.rpartition(":")
        path = _path(hexes)
        if route and route[-1] != path[0]:
            raise NotationError(
                Message(
                    "pieces-apart",
                    "One piece of the route ends in {end}, but the next begins in {begin}.",
                    end=route[-1],
                    begin=path[0],
                )
            )
        route += path[1:] if route else path
        pay += [rival or None] * (len(path) - 1)
    return Run(player, tuple(route), tuple(pay), partner)
