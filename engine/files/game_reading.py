"""From a game file to a `GameRecord`, and to the position that its moves lead to."""

from dataclasses import replace
from typing import Any, NamedTuple

from dampfross.engine.checks import Problem, ProblemError
from dampfross.engine.checks.problem import error
from dampfross.engine.files.disk import StrPath
from dampfross.engine.files.map_reading import board_of, map_of
from dampfross.engine.files.reading import Reading, read, read_file, read_reference
from dampfross.engine.files.rules_files import rules_of
from dampfross.engine.files.shipped import find_file, shipped_maps, shipped_rules, shipped_scenarios
from dampfross.engine.files.yaml.limits import MAX_PROBLEMS
from dampfross.engine.game import (
    Game,
    GameRecord,
    IllegalMoveError,
    NotationError,
    Phase,
    Player,
    Setup,
    parse_move,
)
from dampfross.engine.map import parse_path
from dampfross.engine.rules import HouseRules, rules_for


class Replay(NamedTuple):
    game: Game
    """The game after its last move, or before the first one that cannot be made."""
    stop: Problem | None
    """What is wrong with that move."""


def load_game(path_or_name: StrPath) -> GameRecord:
    """Read the game at a path, or a shipped scenario. Fails as `read_game` does."""
    return record_of(read_file(find_file(path_or_name, shipped_scenarios()), "game"))


def read_game(text: str, file: str | None = None) -> GameRecord:
    """The game that `text` describes, whether or not its moves are legal.

    Paths lead from `file`. Raises `ProblemError` if the text cannot become a game at all.
    """
    return record_of(read(text, file, "game"))


def replay(path_or_name: StrPath) -> Replay:
    """Play a file's moves. Raises `ProblemError`, with lines, if the game cannot even begin."""
    reading = read_file(find_file(path_or_name, shipped_scenarios()), "game")
    return play_moves(reading, *opening_of(reading))


def record_of(reading: Reading) -> GameRecord:
    opening, _ = opening_of(reading)
    if problems := malformed_moves(reading):
        raise ProblemError(problems)
    return replace(opening, moves=tuple(map(parse_move, reading.data.get("moves", ()))))


def opening_of(reading: Reading) -> tuple[GameRecord, Reading]:
    """The game without its moves, and where its map was read."""
    data = reading.data
    if isinstance(data["map"], str):
        map_reading = read_reference(reading, "map", "map", shipped_maps())
    else:
        map_reading = reading.inline("map")
    map = map_of(map_reading)
    players = tuple(Player(it) if isinstance(it, str) else Player(**it) for it in data["players"])
    rules = rules_for(map, _house_rules(reading))
    words = {key: data.get(key, "") for key in ("name", "notes")}
    return GameRecord(map, rules, players, _setup(data.get("setup", {})), **words), map_reading


def _house_rules(reading: Reading) -> HouseRules | None:
    rules = reading.data.get("rules")
    if not rules:
        return None
    if isinstance(rules, str):
        return rules_of(read_reference(reading, "rules", "rules", shipped_rules()))
    return rules_of(reading.inline("rules"))


def _setup(data: dict[str, Any]) -> Setup:
    return Setup(
        Phase(data.get("phase", Phase.BUILD)),
        data.get("cash", {}),
        {name: tuple(map(parse_path, paths)) for name, paths in data.get("track", {}).items()},
        {name: tuple(ferries) for name, ferries in data.get("ferries", {}).items()},
    )


def malformed_moves(reading: Reading) -> list[Problem]:
    problems: list[Problem] = []
    for index, text in enumerate(reading.data.get("moves", ())):
        try:
            parse_move(text)
        except NotationError as fault:
            problems.append(error(fault.message, ("moves", index)))
            if len(problems) >= MAX_PROBLEMS:
                break
    return reading.locate(problems)


def play_moves(reading: Reading, opening: GameRecord, map_reading: Reading) -> Replay:
    board = board_of(map_reading, opening.map, opening.rules)
    try:
        game = Game(board, opening.players, opening.setup)
    except ProblemError as fault:
        raise ProblemError(reading.locate(fault.problems)) from None
    for index, text in enumerate(reading.data.get("moves", ())):
        try:
            game.play(parse_move(text))
        except (NotationError, IllegalMoveError) as fault:
            return Replay(game, *reading.locate([error(fault.message, ("moves", index))]))
    return Replay(game, None)
