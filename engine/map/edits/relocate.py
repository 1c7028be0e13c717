"""Sending all that lies on hexes after them, and telling what is lost on the way."""

from typing import Any, NamedTuple

from dampfross.engine.map.areas import Area
from dampfross.engine.map.document import Map
from dampfross.engine.map.edits.items import update_references
from dampfross.engine.map.grid import Grid
from dampfross.engine.map.kinds import KINDS, rebuilt
from dampfross.engine.map.kinds.base import Kind, Loss, Relocation, Where
from dampfross.engine.map.motion import Motion
from dampfross.engine.map.territory import Territory
from dampfross.engine.messages import Message, some


class Losses(dict[str, Loss]):
    """What an edit would take off the map, by its kind's key. It is false if there is nothing.

    Under `hexes` is the number of a piece's hexes that reach over the edge.
    """

    def __init__(self, **lost: Loss) -> None:
        super().__init__((key, it) for key, it in lost.items() if it)

    def __add__(self, other: "Losses") -> "Losses":
        sums = {key: self[key] + other[key] for key in self.keys() & other.keys()}
        return Losses(**self | other | sums)

    @property
    def has_names(self) -> bool:
        """Whether more is lost than terrain and lines, which are quickly drawn again."""
        return any(isinstance(it, tuple) for it in self.values())

    def phrases(self) -> list[Message]:
        """
        >>> [str(it) for it in Losses(rivers=1, ferries=("Sund", "Belt")).phrases()]
        ['2 ferries (Sund and Belt)', '1 river side']
        """
        losses = [(kind, self[kind.key]) for kind in KINDS if kind.key in self]
        phrases = [
            kind.describe_loss(len(it), some(it)) for kind, it in losses if isinstance(it, tuple)
        ]
        phrases += [kind.describe_loss(it, []) for kind, it in losses if isinstance(it, int)]
        if n := self.get("hexes"):
            phrases.append(
                Message.counted(
                    "lost-hexes", "{n} hex beyond the edge", "{n} hexes beyond the edge", n
                )
            )
        return phrases


class Reshaped(NamedTuple):
    """A map after an edit of an area, with all that the designer should know of it."""

    map: Map
    territory: Territory
    area: Area = frozenset()
    """The hexes on which a piece came to lie."""
    losses: Losses = Losses()
    notes: tuple[Message, ...] = ()
    """What had to be altered to make a piece fit in."""


def relocate(
    map: Map, territory: Territory, where: Where, motion: Motion | None, sheet: Grid | None = None
) -> Reshaped:
    """Send everything but the terrain `where` its hexes go.

    Without a `motion`, hexes only leave the board, and what needs no board stays on them.
    A country may be left without `at` hexes, for `refit_countries` to find others.
    """
    land = {to: name for at, name in territory.items() if (to := where(at))}
    move = Relocation(map, where, motion, land, sheet=sheet)

    def moved(kind: Kind[Any]) -> Any:
        return kind.relocate(map, move) if motion or kind.needs_board else kind.of(map)

    after = update_references(rebuilt(map, moved), move)
    return Reshaped(after, land, losses=Losses(**move.losses))
