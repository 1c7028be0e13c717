"""The play of greedy and planner, who are the yardsticks for all other bots and must not change."""

import json
from hashlib import sha256
from itertools import product
from pathlib import Path

from dampfross.engine.bots import play_game
from dampfross.engine.files import load_board, load_rules
from dampfross.engine.rules import HouseRules

PINS = Path(__file__).with_name("games.json")
BOARDS = "germany", "france", "usa-east", "usa-west"
ODD = {
    "build": {"distinct_exits": True, "joint": False, "cities_left": 2, "max_link_cost": 5},
    "ferry": {"price": 2, "fare": 1},
    "runs": {"chain": True, "fare": 2, "fare_cap": 6, "prizes": [20, 10, 5], "reinvest": "tithe"},
}
RULES = "dampfross", "dampfross-expert", "quick", "rivals-3rd-edition", "odd"
TABLES = ["greedy"] * 4, ["planner"] * 4, ["planner", "greedy"] * 3, ["greedy", "planner"]


def games_on(name, rules, seeds=(1,)):
    """For each game its number of moves, the final cash, and a digest of the moves."""
    board = load_board(name, HouseRules("Odd", ODD) if rules == "odd" else load_rules(rules))
    games = {}
    for (place, bots), seed in product(enumerate(TABLES), seeds):
        game = play_game(board, bots, seed, deal_starts=(place + seed) % 2 == 0)
        digest = sha256("\n".join(map(str, game.moves)).encode()).hexdigest()[:16]
        games[f"{name} {rules} {','.join(bots)} {seed}"] = (
            f"{len(game.moves)} {game.state.cash} {digest}"
        )
    return games


def pinned():
    return json.loads(PINS.read_text(encoding="utf-8"))
