"""Small boards, and short ways to play on them."""

from collections import Counter, namedtuple
from dataclasses import replace

import pytest

from dampfross.engine.files import read_map
from dampfross.engine.game import Board, Game, IllegalMoveError, Phase, Setup, parse_move
from dampfross.engine.map import parse_path
from dampfross.engine.rules import HouseRules, rules_for


def map_of(text):
    return read_map("format: dampfross-map/1\nname: Test\n" + text)


FLAT = map_of("""
terrain: |
  ........................
  ........................
  ........................
cities:
  - {name: West, at: B1, numbers: [11], start: true}
  - {name: Near, at: B4, numbers: [12]}
  - {name: Middle, at: B11, numbers: [13]}
  - {name: East, at: B24, numbers: [14]}
  - {name: Halt, at: A16}
""")

HILL = map_of("""
terrains: [{name: swamp, symbol: s, build: 2, climb: 3}]
terrain: |
  . . . . s s
   . ^ ^ . . .
  . . ^ . . .
   . . . . o _
cities:
  - {name: One, at: C2, numbers: [11], start: true}
  - {name: Two, at: C4, numbers: [12]}
rivers: [{name: Brook, sides: [D2-D3, B3-C3]}]
barriers: [C1-C2]
""")

SOUND = map_of("""
terrain: |
  . . . ~ ~ . . . . .
   . . ~ ~ ~ . . . . .
cities:
  - {name: Home, at: A1, numbers: [11], start: true}
  - {name: Isle, at: A6, numbers: [12]}
  - {name: Far, at: A8, numbers: [13]}
borders: [A8-A9, A9-B8, B8-B9]
countries: [{name: Abroad, at: [A10]}]
ferries:
  - {name: North, route: [A3, A4, A5, A6]}
  - {name: Slant, route: [A3, B3, B4, B5, B6]}
  - {name: South, route: [B2, B3, B4, B5, B6], length: 2}
special_runs:
  every: 2
  table:
    - {roll: [1, 2, 3], name: Abroad, to: [Abroad]}
    - {roll: [4, 5, 6], name: Isle, to: [Isle]}
""")


def row(first, last, letter="B"):
    """A path along one row, such as B4-B5-B6."""
    step = 1 if last >= first else -1
    return "-".join(f"{letter}{n}" for n in range(first, last + step, step))


def changes(rules):
    """Nested changes from dotted keys."""
    nested = {}
    for key, value in (rules or {}).items():
        group, _, name = key.partition(".")
        nested[group] = nested.get(group, {}) | {name: value} if name else value
    return nested


def rules_with(map, rules):
    return rules_for(map, HouseRules("Test", changes(rules)))


def new_game(map, moves="", players="Red Blue", rules=None, track=None, runs=False, **setup):
    board = Board(map, rules_with(map, rules))
    paths = {name: tuple(map_path(it)) for name, it in (track or {}).items()}
    position = Setup(Phase.RUN if runs else Phase.BUILD, track=paths, **setup)
    game = Game(board, players.split() if isinstance(players, str) else players, position)
    return play(game, moves)


def map_path(paths):
    return [parse_path(path) for path in paths.split()]


def with_cities(map, **changed):
    """The map with some fields of the named cities replaced."""
    cities = tuple(replace(city, **changed.get(city.name, {})) for city in map.cities)
    return replace(map, cities=cities)


def play(game, moves):
    for move in filter(None, moves.split(",")):
        game.play(parse_move(move))
    return game


Snapshot = namedtuple("Snapshot", "state entries track step events moves")


def snapshot(game):
    """Everything about a game that a move could change. `deepcopy` takes many times as long."""
    state, step = game.state, game.step
    plain = (bool, int, str, tuple, list)
    networks = [tuple(network) for network in state.track.hexes_of]
    return Snapshot(
        _copied(state, but=("board", "rules", "track", "events", "entries")),
        [replace(entry) for entry in state.entries],
        _copied(state.track, but=("_board", "_parts")) | {"hexes_of": networks},
        step and (type(step), {k: v for k, v in _copied(step).items() if isinstance(v, plain)}),
        len(state.events),
        len(game.moves),
    )


def _copied(holder, but=()):
    mutable = (list, set, dict, bytearray, Counter)
    values = vars(holder).items()
    return {k: v.copy() if type(v) in mutable else v for k, v in values if k not in but}


def refusal(game, move):
    """The code with which a move is refused, having checked that it changed nothing."""
    before = snapshot(game)
    with pytest.raises(IllegalMoveError) as error:
        game.play(parse_move(move))
    assert snapshot(game) == before
    assert "{" not in str(error.value)
    return error.value.message.code


def idle_turns(*players):
    return "".join(f"roll 1, {player} done," for player in players)


NOBODY = "Red pass, Blue pass,"
NOBODY_AGAIN = "Blue pass, Red pass,"
LINE = {"Red": row(1, 24)}


def runs(moves="", rules=None, track=LINE, players="Red Blue", map=FLAT, **setup):
    return new_game(map, moves, players, rules, track, runs=True, **setup)
