"""What every kind of thing on a map says of itself, and the usual answers."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from dampfross.engine.map.areas import Area
from dampfross.engine.map.document import Map
from dampfross.engine.map.editing import checked_name, unused_name, with_entry, without_entry
from dampfross.engine.map.features import Item
from dampfross.engine.map.grid import Grid
from dampfross.engine.map.hexes import Hex, Side
from dampfross.engine.map.kinds.codecs import Codec, ListOf, Record
from dampfross.engine.map.motion import Motion
from dampfross.engine.map.territory import Territory
from dampfross.engine.messages import Message

Where: TypeAlias = Callable[[Hex], Hex | None]
"""Where each hex goes; None if it falls off."""
Loss: TypeAlias = Any
"""A tuple of names, or of things without names their number."""
_Value = TypeVar("_Value")
_Item = TypeVar("_Item", bound=Item)


@dataclass
class Relocation:
    """Hexes of the map `before` go elsewhere. Each kind notes its losses under its key."""

    before: Map
    where: Where
    motion: Motion | None = None
    """How directions change, if they do."""
    territory: Territory = field(default_factory=dict)
    """Afterwards."""
    losses: dict[str, Loss] = field(default_factory=dict)
    sheet: Grid | None = None
    """The new one, if the whole sheet changes."""

    def hexes(self, old: Iterable[Hex]) -> tuple[Hex, ...]:
        return tuple(filter(None, map(self.where, old)))

    def sides(self, old: Iterable[Side]) -> tuple[Side, ...]:
        where = self.where
        return tuple(Side.between(to, by) for a, b in old if (to := where(a)) and (by := where(b)))


class Cut(NamedTuple):
    """An area that is being copied or cleared."""

    area: Area
    territory: Territory
    """Of the whole map."""
    foreign: Territory
    """The land that stays foreign in a copy."""
    whole_countries: set[str]


@dataclass
class Paste:
    """A piece that has been moved onto `area`. Each kind notes what it has to drop or alter."""

    piece: Map
    area: Area
    losses: dict[str, Loss] = field(default_factory=dict)
    renamed: list[Message] = field(default_factory=list)
    renumbered: dict[int, int | None] = field(default_factory=dict)
    """What has become of the piece's key numbers that were taken."""
    joined: list[str] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)


class Kind(Generic[_Value]):
    """One field of `Map`. As it stands, this class suits one that has no place on the board.

    From `relocate` on, each method returns the field's new value.
    """

    needs_board = True
    """Whether it goes when its hex is taken off the board or pasted over."""

    def __init__(self, key: str, codec: Codec) -> None:
        self.key, self.codec = key, codec

    def of(self, map: Map) -> _Value:
        value: _Value = getattr(map, self.key)
        return value

    def put(self, map: Map, value: Any) -> Map:
        return replace(map, **{self.key: value})

    def hexes(self, map: Map) -> Iterable[Hex]:
        return ()

    def relocate(self, map: Map, move: Relocation) -> _Value:
        return self.of(map)

    def copy(self, map: Map, cut: Cut) -> _Value | None:
        """None if it is no part of a piece."""
        return None

    def clear(self, map: Map, cut: Cut) -> _Value:
        return self.of(map)

    def paste(self, map: Map, paste: Paste) -> _Value:
        """`map` has the piece's terrain already."""
        return self.of(map)

    def tidy(self, map: Map, before: Map) -> _Value:
        """After clearing or pasting, which may have taken hexes off the board."""
        return self.of(map)

    def finish_move(self, map: Map, move: Relocation, area: Area) -> _Value:
        """After `area` was cleared and pasted elsewhere on the same map."""
        return self.of(map)

    def update_references(self, map: Map, move: Relocation) -> _Value:
        """For a kind that names other things or hexes, after those have moved or gone."""
        return self.of(map)

    def rename_references(self, map: Map, old: str, new: str) -> _Value:
        """After a city or a country was renamed."""
        return self.of(map)

    def describe_loss(self, n: int, names: list[object]) -> Message:
        raise NotImplementedError(f"{self.key} has no words for its losses")


class Form(IntEnum):
    """What a thing is to a drawing program such as Tiled. Later ones lie on top."""

    SIDES = auto()
    ROUTE = auto()
    MARKS = auto()
    """One in each of its hexes."""
    TEXT = auto()
    POINT = auto()


class PlacedKind(Kind[_Value]):
    """A kind that lies on hexes or their sides."""

    noun: str
    """For one of them, in lower case. It is its class in Tiled."""
    form: Form
    colour = ""
    """Of its layer in Tiled."""


class ItemKind(PlacedKind[tuple[_Item, ...]]):
    """A list of things with names. By default each is moved, copied or lost as a whole."""

    name_field = "name"
    place_field = "at"
    is_place = False
    """Whether other kinds refer to it by name."""

    def __init__(self, key: str, record: Record) -> None:
        super().__init__(key, ListOf(record))
        self.record = record

    def title(self) -> str:
        """What the user calls one. The find box leaves out a kind that has no title."""
        return ""

    def name_of(self, item: _Item) -> str:
        name: str = getattr(item, self.name_field)
        return name

    def hexes_of(self, item: _Item) -> Sequence[Hex]:
        place = getattr(item, self.place_field)
        return (place,) if isinstance(place, Hex) else place

    def moved(self, item: _Item, move: Relocation) -> _Item | None:
        """None if it is lost."""
        old = getattr(item, self.place_field)
        new: Any = move.where(old) if isinstance(old, Hex) else move.hexes(old)
        is_whole = new is not None and len(new) == len(old)
        return replace(item, **{self.place_field: new}) if is_whole else None

    def lies_within(self, item: _Item, area: Area) -> bool:
        return bool(hexes := self.hexes_of(item)) and area.issuperset(hexes)

    def identity(self, item: _Item) -> Hashable:
        """What it is recognised by after a move."""
        return self.name_of(item)

    def merge(self, old: tuple[_Item, ...], paste: Paste) -> Iterable[_Item]:
        """The piece's items as they join the `old` ones. Names that are taken give way."""
        taken, new = set(map(self.name_of, old)), self.of(paste.piece)
        used = taken.union(map(self.name_of, new))
        for item in new:
            if (was := self.name_of(item)) in taken:
                used.add(name := unused_name(was, used))
                paste.renamed.append(Message("renamed", "{old} to {new}", old=was, new=name))
                item = replace(item, **dict[str, Any]({self.name_field: name}))
            yield item

    def edit(self, map: Map, index: int, **changes: Any) -> Map:
        """With other values in some fields of one item."""
        items = self.of(map)
        return self.put(map, with_entry(items, index, replace(items[index], **changes)))

    def without(self, map: Map, index: int) -> Map:
        return self.put(map, without_entry(self.of(map), index))

    def rename(self, map: Map, index: int, name: str) -> Map:
        taken = [self.name_of(it) for it in without_entry(self.of(map), index)]
        return self.edit(map, index, **{self.name_field: checked_name(name, taken)})

    def hexes(self, map: Map) -> Iterable[Hex]:
        return (at for item in self.of(map) for at in self.hexes_of(item))

    def relocate(self, map: Map, move: Relocation) -> tuple[_Item, ...]:
        pairs = [(it, self.moved(it, move)) for it in self.of(map)]
        move.losses[self.key] = tuple(self.name_of(old) for old, new in pairs if not new)
        return tuple(new for _, new in pairs if new)

    def copy(self, map: Map, cut: Cut) -> tuple[_Item, ...]:
        return tuple(it for it in self.of(map) if self.lies_within(it, cut.area))

    def clear(self, map: Map, cut: Cut) -> tuple[_Item, ...]:
        return tuple(it for it in self.of(map) if not self.lies_within(it, cut.area))

    def paste(self, map: Map, paste: Paste) -> tuple[_Item, ...]:
        kept, covered = list[_Item](), list[_Item]()
        for item in self.of(map):
            is_covered = self.needs_board and self.lies_within(item, paste.area)
            (covered if is_covered else kept).append(item)
        paste.losses[self.key] = tuple(self.name_of(it) for it in covered)
        return (*kept, *self.merge(tuple(kept), paste))

    def finish_move(self, map: Map, move: Relocation, area: Area) -> tuple[_Item, ...]:
        """In their old order, so that saving changes few lines."""
        old = self.of(move.before)
        rank = {self.identity(it): index for index, it in enumerate(old)}
        return tuple(sorted(self.of(map), key=lambda it: rank.get(self.identity(it), len(old))))
