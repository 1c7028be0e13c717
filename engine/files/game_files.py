"""Game files: to a `GameRecord` and its position, and back to a file that needs no other."""

import contextlib
from dataclasses import replace
from typing import Any, NamedTuple

from dampfross.engine.checks import Problem, ProblemError
from dampfross.engine.checks.problem import error
from dampfross.engine.files.disk import StrPath, write_text
from dampfross.engine.files.map_files import map_data, map_of
from dampfross.engine.files.reading import (
    ParsedFile,
    read,
    read_file,
    read_reference,
    read_replaced,
)
from dampfross.engine.files.rules_files import rules_of
from dampfross.engine.files.saving import Data, text_for
from dampfross.engine.files.schemas import format_name, plain_data
from dampfross.engine.files.shipped import find_file, shipped_maps, shipped_rules, shipped_scenarios
from dampfross.engine.files.yaml.limits import MAX_PROBLEMS
from dampfross.engine.files.yaml.writing import Fields, Line
from dampfross.engine.game import (
    Board,
    Game,
    GameRecord,
    IllegalMoveError,
    NotationError,
    Phase,
    Player,
    Setup,
    parse_move,
)
from dampfross.engine.map import parse_path, path_text
from dampfross.engine.map.kinds.codecs import nfc
from dampfross.engine.messages import DampfrossError, Message
from dampfross.engine.rules import HouseRules, rules_for
from dampfross.engine.rules.merging import rules_in_full

_SPANS = "ferries", "crossings", "joined"
"""The keys of a setup that list spans by player."""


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
    parsed = read_file(find_file(path_or_name, shipped_scenarios()), "game")
    return play_moves(parsed, *game_header(parsed))


def record_of(parsed: ParsedFile) -> GameRecord:
    opening, _ = game_header(parsed)
    if problems := malformed_moves(parsed):
        raise ProblemError(problems)
    return replace(opening, moves=tuple(map(parse_move, parsed.data.get("moves", ()))))


def game_header(parsed: ParsedFile) -> tuple[GameRecord, ParsedFile]:
    """The game without its moves, and where its map was read."""
    data = parsed.data
    if isinstance(data["map"], str):
        parsed_map = read_reference(parsed, "map", "map", shipped_maps())
    else:
        parsed_map = parsed.inline("map")
    map = map_of(parsed_map)
    players = tuple(Player(it) if isinstance(it, str) else Player(**it) for it in data["players"])
    rules = rules_for(map, _house_rules(parsed))
    words = {key: data.get(key, "") for key in ("name", "notes")}
    return GameRecord(map, rules, players, _setup(data.get("setup", {})), **words), parsed_map


def _house_rules(parsed: ParsedFile) -> HouseRules | None:
    rules = parsed.data.get("rules")
    if not rules:
        return None
    if isinstance(rules, str):
        return rules_of(read_reference(parsed, "rules", "rules", shipped_rules()))
    return rules_of(parsed.inline("rules"))


def _setup(data: dict[str, Any]) -> Setup:
    return Setup(
        Phase(data.get("phase", Phase.BUILD)),
        data.get("cash", {}),
        {name: tuple(map(parse_path, paths)) for name, paths in data.get("track", {}).items()},
        work={
            name: tuple((it["crossing"], it["points"]) for it in work)
            for name, work in data.get("work", {}).items()
        },
        **{
            key: {name: tuple(spans) for name, spans in data.get(key, {}).items()} for key in _SPANS
        },
    )


def malformed_moves(parsed: ParsedFile) -> list[Problem]:
    problems: list[Problem] = []
    for index, text in enumerate(parsed.data.get("moves", ())):
        try:
            parse_move(text)
        except NotationError as fault:
            problems.append(error(fault.message, ("moves", index)))
            if len(problems) >= MAX_PROBLEMS:
                break
    return parsed.locate(problems)


def play_moves(parsed: ParsedFile, opening: GameRecord, parsed_map: ParsedFile) -> Replay:
    with parsed_map.locating():
        board = Board(opening.map, opening.rules)
    with parsed.locating():
        game = Game(board, opening.players, opening.setup)
    for index, text in enumerate(parsed.data.get("moves", ())):
        try:
            game.play(parse_move(text))
        except (NotationError, IllegalMoveError) as fault:
            stop = replace(error(fault.message, ("moves", index)), names=opening.map.names)
            return Replay(game, *parsed.locate([stop]))
    return Replay(game, None)


def game_text(game: Game | GameRecord) -> str:
    """The game with its map and its rules in full, and a comment on each roll."""
    return text_for(_game_data(game), None, _data_in)


def save_game(game: Game | GameRecord, path: StrPath) -> None:
    """Replace the file in one step. Raises `DampfrossError`, leaving the old file whole.

    If the file holds a game of the same players, its comments and notes stay, except those on
    moves that were taken back.
    """
    data, source = _game_data(game), None
    earlier = read_replaced(path, "game")
    if earlier and _names(earlier.data) == _names(data):
        source = earlier.text
        old_moves = _data_of(earlier).get("moves", ())
        for index, (old, new) in enumerate(zip(old_moves, data.get("moves", ()), strict=False)):
            if old != new:
                break
            new.origin = index
    write_text(path, text_for(data, source, _data_in), like=source)


def _names(data: Data) -> list[str]:
    return [it["name"] if isinstance(it, dict) else it for it in data["players"]]


def _game_data(game: Game | GameRecord) -> Fields:
    record = game.record() if isinstance(game, Game) else game
    moves = [Line(nfc(str(move))) for move in record.moves]
    for index, note in (game.roll_notes if isinstance(game, Game) else _roll_notes(game)).items():
        moves[index].comment = str(note)
    map = map_data(replace(record.map, underlay=None))
    del map["format"]
    values = {
        "format": format_name("game"),
        "name": nfc(record.name),
        "notes": nfc(record.notes),
        "map": map,
        "rules": {"name": nfc(record.rules.name), **rules_in_full(record.map, record.rules)},
        "players": [_player_data(it, seat) for seat, it in enumerate(record.players)],
        "setup": _setup_data(record.setup),
        "moves": moves,
    }
    return Fields(values, "name notes setup moves")


def _roll_notes(record: GameRecord) -> dict[int, Message]:
    """A game with an illegal move must be saved too, as a bug report."""
    game = None
    with contextlib.suppress(DampfrossError):
        game = Game(Board(record.map, record.rules), record.players, record.setup)
        for move in record.moves:
            game.play(move)
    return game.roll_notes if game else {}


def _player_data(player: Player, seat: int) -> str | Fields:
    if not (player.bot or player.start):
        return nfc(player.name)
    start = nfc(player.start or "")
    values = {"name": nfc(player.name), "bot": player.bot, "start": start}
    return Fields({key: it for key, it in values.items() if it}, origin=seat)


def _setup_data(setup: Setup) -> dict[str, Any]:
    values = {
        "phase": None if setup.phase is Phase.BUILD else setup.phase.value,
        "cash": dict(setup.cash),
        "track": {name: [path_text(it) for it in paths] for name, paths in setup.track.items()},
        **{
            key: {name: list(map(nfc, spans)) for name, spans in getattr(setup, key).items()}
            for key in _SPANS
        },
        "work": {
            name: [{"crossing": nfc(crossing), "points": points} for crossing, points in work]
            for name, work in setup.work.items()
        },
    }
    return {key: it for key, it in values.items() if it}


def _data_in(text: str) -> Data:
    return _data_of(read(text, None, "game"))


def _data_of(parsed: ParsedFile) -> Data:
    """What a file holds, spelt as we would, so that mere spelling counts as no change."""
    data = dict(parsed.data)
    if isinstance(data["map"], dict):
        data["map"] = map_data(map_of(parsed.inline("map")))
        del data["map"]["format"]
    data["players"] = [
        Fields(it, origin=seat) if isinstance(it, dict) else it
        for seat, it in enumerate(data["players"])
    ]
    data["setup"] = plain_data(data.get("setup"))
    data["moves"] = [_move(it) for it in data.get("moves", ())]
    return {key: it for key, it in data.items() if it}


def _move(text: str) -> Line:
    with contextlib.suppress(DampfrossError):
        text = str(parse_move(text))
    return Line(text)
