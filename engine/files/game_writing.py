"""From a game to a file that needs no other."""

import contextlib
from dataclasses import replace
from typing import Any

from dampfross.engine.files.disk import StrPath, write_text
from dampfross.engine.files.map_reading import map_of
from dampfross.engine.files.map_writing import composed, map_data
from dampfross.engine.files.reading import Reading, read, read_replaced
from dampfross.engine.files.saving import Data, text_for
from dampfross.engine.files.schemas import format_name, plain_data
from dampfross.engine.files.yaml.writing import Fields, Line
from dampfross.engine.game import Board, Game, GameRecord, Phase, Player, Setup, parse_move
from dampfross.engine.map import path_text
from dampfross.engine.messages import DampfrossError, Message
from dampfross.engine.rules import rules_data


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
    moves = [Line(composed(str(move))) for move in record.moves]
    for index, note in (game.roll_notes if isinstance(game, Game) else _roll_notes(game)).items():
        moves[index].comment = str(note)
    map = map_data(replace(record.map, underlay=None))
    del map["format"]
    values = {
        "format": format_name("game"),
        "name": composed(record.name),
        "notes": composed(record.notes),
        "map": map,
        "rules": {"name": composed(record.rules.name), **rules_data(record.rules)},
        "players": [_player(it, seat) for seat, it in enumerate(record.players)],
        "setup": _setup(record.setup),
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


def _player(player: Player, seat: int) -> str | Fields:
    if not (player.bot or player.start):
        return composed(player.name)
    start = composed(player.start or "")
    values = {"name": composed(player.name), "bot": player.bot, "start": start}
    return Fields({key: it for key, it in values.items() if it}, origin=seat)


def _setup(setup: Setup) -> dict[str, Any]:
    values = {
        "phase": None if setup.phase is Phase.BUILD else setup.phase.value,
        "cash": dict(setup.cash),
        "track": {name: [path_text(it) for it in paths] for name, paths in setup.track.items()},
        "ferries": {name: [composed(it) for it in names] for name, names in setup.ferries.items()},
    }
    return {key: it for key, it in values.items() if it}


def _data_in(text: str) -> Data:
    return _data_of(read(text, None, "game"))


def _data_of(reading: Reading) -> Data:
    """What a file holds, spelt as we would, so that mere spelling counts as no change."""
    data = dict(reading.data)
    if isinstance(data["map"], dict):
        data["map"] = map_data(map_of(reading.inline("map")))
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
