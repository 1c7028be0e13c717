"""Mends of the lists of start places, and of start bonuses."""

from collections.abc import Iterator

from dampfross.engine.aids.mends.mend import Offer, index_of
from dampfross.engine.checks import Problem
from dampfross.engine.map import Map
from dampfross.engine.map.kinds.cities import CITIES
from dampfross.engine.map.kinds.starts import even_places, set_places
from dampfross.engine.messages import Message


def repair_list(map: Map, problem: Problem) -> Iterator[Offer]:
    players, words = index_of(problem), problem.message.params
    places = map.starts[players]
    if likely := words.get("likely"):
        changed = [str(likely) if it == words["name"] else it for it in places]
        title = Message("change-place", "Change it to {name}", name=likely)
        yield title, lambda: [set_places(map, players, changed)]
    if problem.code == "not-a-start":
        title = Message("mark-starts", "Let players start in {cities}", cities=words["city"])
        yield title, lambda: [set_places(map, players, places)]
    if even := even_places(map, players, places):
        title = Message("even-places", "Make the list {cities}", cities=", ".join(even))
        yield title, lambda: [set_places(map, players, even)]
    title = Message("delete-places", "Let {n} players begin in any start city", n=players)
    yield title, lambda: [set_places(map, players, ())]


def idle_bonus(map: Map, problem: Problem) -> Iterator[Offer]:
    index = index_of(problem)
    title = Message("no-start-bonus", "Take the start bonus away")
    yield title, lambda: [CITIES.edit(map, index, start_bonus=0)]
    if any(city.start for city in map.cities):
        title = Message(
            "mark-starts", "Let players start in {cities}", cities=map.cities[index].name
        )
        yield title, lambda: [CITIES.edit(map, index, start=True)]
