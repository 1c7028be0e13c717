"""What is printed: a map under some rules, or a game as it stands."""

from typing import NamedTuple

from dampfross.engine.game import Game
from dampfross.engine.map import Hex, Map
from dampfross.engine.rules import HouseRules, Rules, rules_for


class Subject(NamedTuple):
    map: Map
    rules: Rules
    game: Game | None = None
    name: str = ""
    """A game's own, if it has one."""
    notes: str = ""
    verdict: tuple[str, ...] = ()
    """What the lab says of this map, if it has played it."""

    @classmethod
    def of_map(cls, map: Map, house: HouseRules | None = None) -> "Subject":
        return cls(map, rules_for(map, house))

    @classmethod
    def of_game(cls, game: Game, name: str = "", notes: str = "") -> "Subject":
        return cls(game.board.map, game.rules, game, name, notes)

    @property
    def title(self) -> str:
        return " ".join((self.name.strip() or self.map.name).split())

    def texts(self) -> dict[str, Hex | None]:
        """The designer's and the players' own words, with the hex of those that have one."""
        map = self.map
        runs = map.special_runs.table if map.special_runs else ()
        players = self.game.players if self.game else ()
        named = map.countries, map.rivers, map.ferries, map.crossings, map.terrains, runs, players
        others = [self.title, *(it.name for group in named for it in group), self.rules.name]
        others += [map.author, *self.notes.splitlines(), *map.notes.splitlines()]
        others += [*self.rules.notes.splitlines(), *(it.name for it in self.rules.payments)]
        placed = {it.name: it.at for it in map.cities} | {it.text: it.at for it in map.labels}
        return placed | {it: placed.get(it) for it in others}

    def at_move(self, moves: int) -> "Subject":
        assert self.game
        return self._replace(game=self.game.rewound(moves))
