"""Whether a path may be built, and what it comes to."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from dampfross.engine.game.board import Board
from dampfross.engine.game.fees import Fee, link_fees
from dampfross.engine.game.moves import IllegalMoveError
from dampfross.engine.game.state import State
from dampfross.engine.game.track import Team, mask_of
from dampfross.engine.map import Hex
from dampfross.engine.messages import Message
from dampfross.engine.rules.survey import Obstacle


class Dues(NamedTuple):
    """The cash that changes hands for the link at `step` of a path."""

    step: int
    fees: list[Fee]
    bonus: int


class Quote(NamedTuple):
    """What building a path would come to. Only links with fees or a bonus have `dues`."""

    path: tuple[Hex, ...]
    links: list[int]
    costs: list[int]
    dues: list[Dues]

    @property
    def points(self) -> int:
        return sum(self.costs)

    @property
    def fees(self) -> int:
        return sum([fee.amount for dues in self.dues for fee in dues.fees])

    @property
    def bonus(self) -> int:
        return sum([dues.bonus for dues in self.dues])

    def first(self, links: int) -> "Quote":
        dues = [it for it in self.dues if it.step < links]
        return Quote(self.path[: links + 1], self.links[:links], self.costs[:links], dues)


def quote_path(state: State, team: Team, path: Sequence[Hex]) -> Quote:
    """Price a path link by link, whatever points are left. Refuses one that cannot be built."""
    board, track, builders = state.board, state.track, mask_of(team)
    ids = state.ids_of(path)
    if track.network[ids[0]] & builders != builders:
        _check_beginning(state, team, ids)
    links: list[int] = []
    costs, dues = [], []
    for here, there in pairwise(ids):
        link = buildable_link(board, here, there)
        # Later links must see what earlier ones changed, though nothing is built yet.
        again = ids.index(there) <= len(links)
        if track.owners[link] & builders or (again and {link, board.way_back[link]} & {*links}):
            raise IllegalMoveError(_built_already(state, team, link))
        fees, bonus = [], 0
        if track.present[there] & ~builders:
            present = track.present[there] | builders * again
            ends = here in board.cities, there in board.cities
            fees = link_fees(state.rules.fees, builders, track.owners[link], present, *ends)
        if there in board.cities and set(board.towns.at[there].hexes).isdisjoint(
            ids[: len(links) + 1]
        ):
            bonus = bonus_for(state, team, there)
        if fees or bonus:
            dues.append(Dues(len(links), fees, bonus))
        links.append(link)
        costs.append(board.cost[link])
    return Quote(tuple(path), links, costs, dues)


def bonus_for(state: State, team: Team, hex_id: int) -> int:
    """What the bank would pay a team for reaching this hex now."""
    town = state.board.towns.at.get(hex_id)
    if not (town and town.pays):
        return 0
    if not (holders := state.track.holders(town)):
        return town.bonus
    return 0 if holders & mask_of(team) else state.rules.money.bonus_after(holders.bit_count())


def starts_for(state: State, seat: int) -> tuple[int, ...]:
    """The hexes of the cities in which a player without a network may begin."""
    board, given = state.board, state.players[seat].start
    names = [given] if given is not None else places_left(state)
    towns = (board.towns.at[at] for at in board.starts)
    return tuple(at for it in towns if names is None or it.city.name in names for at in it.hexes)


def places_left(state: State) -> Counter[str] | None:
    """By start city, or None if the map lists no places for so many players."""
    places = state.board.map.starts.get(len(state.players))
    return Counter(places) - Counter(state.starts.values()) if places else None


def open_starts(state: State, seat: int) -> list[int]:
    """Those hexes of a player's start cities that have a first link left for them."""
    board, taken = state.board, taken_exits(state, seat)
    return [at for at in starts_for(state, seat) if set(board.survey.exits(at)) - taken]


def origins(state: State, team: Team) -> Sequence[int]:
    """The hexes in which a team's next path may begin."""
    if state.track.hexes_of[team[0]]:
        return state.track.shared_hexes(team)
    return starts_for(state, team[0])


def taken_exits(state: State, seat: int) -> set[int]:
    """The links that a player may not begin with, because others did."""
    if not state.rules.build.distinct_exits:
        return set()
    # Only ways out that this player could ever take count, or the rule could strand them.
    exits = {link for at in starts_for(state, seat) for link in state.board.survey.exits(at)}
    return set() if exits <= state.first_links else exits & state.first_links


def buildable_link(board: Board, here: int, there: int) -> int:
    """The link from `here` to `there`, if the land allows one."""
    link = board.link_between(here, there)
    if link is not None and board.cost[link] >= 0:
        return link
    a, b = board.hexes[here], board.hexes[there]
    if link is None:
        raise IllegalMoveError(Message("not-adjacent", "{a} and {b} are not neighbours.", a=a, b=b))
    reasons = {
        Obstacle.EDGE: Message("off-map", "{a}-{b} would leave the board.", a=a, b=b),
        Obstacle.WATER: Message("water", "{a}-{b} would touch water.", a=a, b=b),
        Obstacle.IMPASSABLE: Message(
            "impassable", "{a}-{b} would touch impassable terrain.", a=a, b=b
        ),
        Obstacle.CROSSING: Message(
            "under-crossing", "A crossing joins {a} and {b}, so no link can.", a=a, b=b
        ),
        Obstacle.BARRIER: Message("barrier", "A barrier lies between {a} and {b}.", a=a, b=b),
        Obstacle.BORDER: Message("border", "A border lies between {a} and {b}.", a=a, b=b),
        Obstacle.ABROAD: Message("abroad", "{a} is abroad, and no link begins there.", a=a),
    }
    raise IllegalMoveError(reasons[Obstacle(board.survey.obstacle.item(link))])


def _check_beginning(state: State, team: Team, ids: list[int]) -> None:
    """Refuses a path that begins off the team's network, unless it is a proper first one."""
    board, seat = state.board, team[0]
    player, at = state.names[seat], board.hexes[ids[0]]
    if len(team) > 1:
        why = Message(
            "not-shared",
            "Partners build from a hex that is on both their networks, and {hex} is not.",
            hex=at,
        )
    elif state.track.hexes_of[seat]:
        why = Message(
            "not-on-network",
            "{player} has no track in {hex} to build on from.",
            player=player,
            hex=at,
        )
    elif ids[0] not in starts_for(state, seat):
        why = _not_a_start(state, seat, ids[0])
    elif board.link_between(ids[0], ids[1]) in taken_exits(state, seat):
        why = Message(
            "exit-taken",
            "Another player began with {a}-{b}. Leave by another way.",
            a=at,
            b=board.hexes[ids[1]],
        )
    else:
        return
    raise IllegalMoveError(why)


def _not_a_start(state: State, seat: int, at: int) -> Message:
    board = state.board
    starts = list(dict.fromkeys(map(board.place_name, starts_for(state, seat))))
    where = Message.counted(
        "not-a-start",
        "{player} must begin in {cities}.",
        "{player} must begin in one of the start cities: {cities}.",
        len(starts),
        player=state.names[seat],
        cities=starts,
    )
    if board.first_hex.get(at) in board.starts and state.players[seat].start is None:
        city = board.place_name(at)
        return Message("no-place", "{city} has no place left. {where}", city=city, where=where)
    return where


def _built_already(state: State, team: Team, link: int) -> Message:
    owner = next((seat for seat in team if state.track.owners[link] >> seat & 1), team[0])
    return Message(
        "built-already",
        "{player} cannot build {link} a second time.",
        player=state.names[owner],
        link=state.board.side_of(link),
    )
