"""Making all that stands on hexes follow them, and telling what is lost on the way."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields, replace
from typing import NamedTuple, TypeAlias

from dampfross.engine.map.areas import Area
from dampfross.engine.map.document import Map
from dampfross.engine.map.features import City
from dampfross.engine.map.hexes import Hex, Side
from dampfross.engine.map.kinds.cities import name_offset
from dampfross.engine.map.kinds.special_runs import move_places
from dampfross.engine.map.motion import Motion
from dampfross.engine.map.territory import Territory
from dampfross.engine.messages import Message, some

Where: TypeAlias = Callable[[Hex], Hex | None]
"""Where each hex goes; None if it falls off."""


@dataclass(frozen=True)
class Losses:
    """What an edit would take off the map. It is false if there is nothing."""

    cities: tuple[str, ...] = ()
    countries: tuple[str, ...] = ()
    ferries: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    destinations: tuple[Hex, ...] = ()
    """Hexes that the special-run table names."""
    river_sides: int = 0
    border_sides: int = 0
    barrier_sides: int = 0
    hexes: int = 0
    """Of a piece that reaches over the edge."""

    def __bool__(self) -> bool:
        return self != Losses()

    def __add__(self, other: "Losses") -> "Losses":
        names = [it.name for it in fields(self)]
        return Losses(**{it: getattr(self, it) + getattr(other, it) for it in names})

    @property
    def has_names(self) -> bool:
        """Whether more is lost than terrain and lines, which are quickly drawn again."""
        return any((self.cities, self.countries, self.ferries, self.labels, self.destinations))

    def phrases(self) -> list[Message]:
        """
        >>> [str(it) for it in Losses(cities=("Ulm", "Kiel"), river_sides=1).phrases()]
        ['2 cities (Ulm and Kiel)', '1 river side']
        """
        phrases = [
            Message.counted(
                "lost-cities",
                "the city {names}",
                "{n} cities ({names})",
                len(self.cities),
                names=some(self.cities),
            ),
            Message.counted(
                "lost-countries",
                "the country {names}",
                "{n} countries ({names})",
                len(self.countries),
                names=some(self.countries),
            ),
            Message.counted(
                "lost-ferries",
                "the ferry {names}",
                "{n} ferries ({names})",
                len(self.ferries),
                names=some(self.ferries),
            ),
            Message.counted(
                "lost-labels",
                "the label {names}",
                "{n} labels ({names})",
                len(self.labels),
                names=some(self.labels),
            ),
            Message.counted(
                "lost-destinations",
                "the special-run destination {names}",
                "{n} special-run destinations ({names})",
                len(self.destinations),
                names=some(self.destinations),
            ),
            Message.counted("lost-rivers", "{n} river side", "{n} river sides", self.river_sides),
            Message.counted(
                "lost-borders", "{n} border side", "{n} border sides", self.border_sides
            ),
            Message.counted(
                "lost-barriers", "{n} barrier side", "{n} barrier sides", self.barrier_sides
            ),
            Message.counted(
                "lost-hexes", "{n} hex beyond the edge", "{n} hexes beyond the edge", self.hexes
            ),
        ]
        return [it for it in phrases if it.params["n"]]


class Outcome(NamedTuple):
    """A reshaped map, with all that the designer should know of it."""

    map: Map
    territory: Territory
    area: Area = frozenset()
    """The hexes on which a piece came to lie."""
    losses: Losses = Losses()
    notes: tuple[Message, ...] = ()
    """What had to be altered to make a piece fit in."""


def follow(map: Map, territory: Territory, where: Where, motion: Motion | None = None) -> Outcome:
    """Send everything but the terrain `where` its hexes go. `motion` turns the dragged names.

    A country may be left without `at` hexes, for `refit_countries` to find others.
    """

    def hexes(old: Iterable[Hex]) -> tuple[Hex, ...]:
        return tuple(to for at in old if (to := where(at)))

    def sides(old: Iterable[Side]) -> tuple[Side, ...]:
        return tuple(Side.between(*ends) for side in old if len(ends := hexes(side)) == 2)

    land = {to: name for at, name in territory.items() if (to := where(at))}
    landed = set(land.values())
    after = replace(
        map,
        cities=tuple(_city(it, to, motion) for it in map.cities if (to := where(it.at))),
        labels=tuple(replace(it, at=to) for it in map.labels if (to := where(it.at))),
        rivers=tuple(
            replace(it, sides=left)
            for it in map.rivers
            if (left := sides(it.sides)) or not it.sides
        ),
        borders=sides(map.borders),
        barriers=sides(map.barriers),
        countries=tuple(
            replace(it, at=seeds)
            for it in map.countries
            if (seeds := hexes(it.at)) or it.name in landed or not it.at
        ),
        ferries=tuple(
            replace(it, route=route)
            for it in map.ferries
            if len(route := hexes(it.route)) == len(it.route)
        ),
    )
    after, destinations = move_places(map, after, where)
    losses = Losses(
        cities=tuple(it.name for it in map.cities if not where(it.at)),
        countries=lost_countries(map, after),
        ferries=tuple(it.name for it in map.ferries if not all(where(at) for at in it.route)),
        labels=tuple(it.text for it in map.labels if not where(it.at)),
        destinations=tuple(destinations),
        river_sides=len(map.river_sides) - len(after.river_sides),
        border_sides=len(map.borders) - len(after.borders),
        barrier_sides=len(map.barriers) - len(after.barriers),
    )
    return Outcome(after, land, losses=losses)


def lost_countries(before: Map, after: Map) -> tuple[str, ...]:
    left = {it.name for it in after.countries}
    return tuple(it.name for it in before.countries if it.name not in left)


def _city(city: City, to: Hex, motion: Motion | None) -> City:
    if city.name_offset is None or motion is None:
        return replace(city, at=to)
    dx, dy = city.name_offset
    return replace(city, at=to, name_offset=name_offset(*motion.offset(dx / 100, dy / 100)))
