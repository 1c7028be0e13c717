"""What is printed: a map under some rules, or a game as it stands."""

from typing import NamedTuple

from dampfross.engine.game import Game
from dampfross.engine.map import Map
from dampfross.engine.rules import HouseRules, Rules, rules_for


class Subject(NamedTuple):
    map: Map
    rules: Rules
    game: Game | None = None
    name: str = ""
    """A game's own, if it has one."""
    notes: str = ""

    @classmethod
    def of_map(cls, map: Map, house: HouseRules | None = None) -> "Subject":
        return cls(map, rules_for(map, house))

    @classmethod
    def of_game(cls, game: Game, name: str = "", notes: str = "") -> "Subject":
        return cls(game.board.map, game.rules, game, name, notes)

    @property
    def title(self) -> str:
        return " ".join((self.name.strip() or self.map.name).split())

    def at_move(self, moves: int) -> "Subject":
        assert self.game
        return self._replace(game=self.game.rewound(moves))
