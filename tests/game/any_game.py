"""Any small map, any rules, and a player who tries anything."""

from dataclasses import replace
from typing import get_args

from hypothesis import assume
from hypothesis import strategies as st

from dampfross.engine.checks import ProblemError
from dampfross.engine.game import (
    Board,
    Build,
    BuildCrossing,
    BuildTurn,
    Buy,
    Close,
    Done,
    EntryTurn,
    Joint,
    Pass,
    Roll,
    Run,
)
from dampfross.engine.game.routes import payee_choices
from dampfross.engine.map import (
    KEY_NUMBERS,
    City,
    Country,
    Crossing,
    Edge,
    Ferry,
    Hex,
    Layout,
    Map,
    Naming,
    River,
    Side,
    SpecialRow,
    SpecialRuns,
    TableRoll,
    Terrain,
    find_territory,
)
from dampfross.engine.map.edits.painting import paint_terrain
from dampfross.engine.rules import HouseRules, rules_for
from dampfross.engine.rules.payments import Count, When, Who, payment_fault

small, some, flag = st.integers(0, 4), st.integers(1, 4), st.sampled_from([True, False])
dice = st.sampled_from(["1d6", "2d6", "1d12", [2, 3, 3, 4, 4, 7]])
prizes = st.lists(st.integers(0, 25), min_size=1, max_size=4)
payments = st.lists(
    st.fixed_dictionaries(
        {"when": st.sampled_from(get_args(When)), "amount": st.integers(-3, 6)},
        optional={
            "name": st.sampled_from(["Tax", "No"]),
            "every": st.integers(1, 3),
            "who": st.sampled_from(get_args(Who)),
            "per": st.sampled_from(get_args(Count)),
            "each": st.integers(1, 4),
        },
    )
    .filter(lambda it: not payment_fault(it))
    # Interest of a unit or more on each unit would outgrow what a file can hold.
    .map(lambda it: it | {"each": 30} if it.get("per") == "cash" else it),
    max_size=4,
)
RULE_VALUES = {
    "money": {
        "start": st.integers(0, 30),
        "city_bonus": st.integers(0, 9),
        "later_bonus": st.lists(small, max_size=3),
    },
    "build": {
        "dice": dice,
        **dict.fromkeys(["shared_roll", "rotate_first", "distinct_exits", "abroad", "joint"], flag),
        "cities_left": st.integers(0, 2),
        "max_rounds": st.none() | st.integers(1, 9),
        "max_link_cost": st.none() | some,
        "carry_over": st.just(0) | small,
    },
    "costs": {"plain": st.integers(1, 2), "slope": some, "mountain": some, "river": small},
    "fees": {"junction": small, "parallel_half": small},
    "ferry": {
        **dict.fromkeys(["price", "fare", "handling"], small),
        "max_per_player": st.none() | small,
        "distinct_ports": flag,
    },
    "runs": {
        "dice": dice,
        **dict.fromkeys(["min_distance", "fare", "climb"], small),
        "fare_cap": st.none() | small,
        "prizes": prizes,
        **dict.fromkeys(["joint", "chain", "special", "deck"], flag),
        "reinvest": st.sampled_from(["income", "tithe", "fixed", "none"]),
        "budget": st.integers(0, 12),
        "order": st.sampled_from(["seats", "richest", "poorest"]),
        "entry_fee": st.just(0) | small,
        "prizes_by_trains": st.none() | st.dictionaries(st.sampled_from("123456"), prizes),
        "distance_per_unit": st.none() | some,
        "special_cycle": st.none() | st.lists(some, min_size=1, max_size=3),
    },
    "end": {"target": st.integers(30, 90), "runs": st.none() | st.integers(1, 8)},
}
any_changes = st.fixed_dictionaries(
    {group: st.fixed_dictionaries(keys) for group, keys in RULE_VALUES.items()},
    optional={"payments": payments, "notes": st.sampled_from(["", "No", "One.\nTwo: #2"])},
)


def random_map(random):
    """Home land with a sound in column 4 that ferries cross, and a foreign last column."""
    layout, rows, columns = random.choice(list(Layout)), random.randint(4, 6), random.randint(7, 9)
    ground = [random.choices(".^s", [12, 2, 1], k=columns) for _ in range(rows)]
    ground[0][3] = ground[1][3] = "~"
    map = Map("Any", tuple("".join(row) for row in ground), layout)
    land = [at for at in map.grid if map.is_land(at)]
    home = [at for at in land if at.column < columns - 1]
    sides = sorted({Side.between(a, b) for a in land for b in layout.neighbours(a) if b in land})
    numbers = random.sample(KEY_NUMBERS, 12)
    cities = [
        City(
            f"C{n}", at, tuple(numbers[2 * n :][: random.randint(n < 3, 2)]), random.random() < 0.4
        )
        for n, at in enumerate(random.sample(home, random.randint(3, 6)))
    ]
    whites = random.choice([[None], ["even", "odd"]])
    halves = [
        tuple(TableRoll(red, it) for red in reds for it in whites)
        for reds in ([1, 2], [3, 4, 5, 6])
    ]
    table = SpecialRow(halves[0], "Town", ("C0", "C1")), SpecialRow(halves[1], "Out", ("Abroad",))
    return replace(
        map,
        terrains=(Terrain("swamp", "s", build=1, climb=1),),
        cities=tuple(cities),
        rivers=(River("", tuple(random.sample(sides, 4))),),
        barriers=tuple(random.sample(sides, 1)),
        borders=tuple(it for it in sides if (it.a in home) != (it.b in home)),
        countries=(Country("Abroad", (Hex(0, columns - 1),)),),
        ferries=tuple(Ferry(f"F{r}", (Hex(r, 2), Hex(r, 3), Hex(r, 4))) for r in (0, 1)),
        special_runs=SpecialRuns(random.randint(1, 3), table),
    )


def with_features(map, random):
    """With crossings, larger cities, shared numbers, start places and impassable terrain."""
    land, cities = [at for at in map.grid if map.is_land(at)], list(map.cities)
    if len(land) < 2 or len(cities) < 2:
        return map
    free = {at for at in land if not map.city_at(at)} - find_territory(map).keys()
    for n, city in enumerate(cities):
        also = [
            at for at in map.layout.neighbours(city.at) if at in free and random.random() < 0.15
        ]
        free -= set(also)
        bonuses = {"bonus": random.choice([None, None, 0, 3]), "start_bonus": random.randint(-2, 3)}
        cities[n] = replace(city, also=tuple(also), **bonuses)
    shared = cities[0].numbers[:1] * random.randint(0, 1)
    cities[-1] = replace(cities[-1], numbers=cities[-1].numbers + shared)
    crossings = {frozenset(it.ends): None for it in map.ferries}
    for n in range(random.randint(1, 4)):
        start = random.choice([random.choice(cities).at, random.choice(land)])
        near = [at for at in map.layout.around(start, 3) if at in land and at != start]
        route = tuple(map.layout.line(start, random.choice(near or land)))
        if len(route) > 1 and all(at in map.grid for at in route):
            terms = {
                "points": random.choice([None, 1, 4, 9]),
                "length": random.choice([None, 1, 5]),
            }
            terms |= {key: random.choice([None, 0, 3]) for key in ("fare", "toll")}
            crossings.setdefault(frozenset((start, route[-1])), Crossing(f"X {n}", route, **terms))
    free -= {at for it in (*map.ferries, *filter(None, crossings.values())) for at in it.route}
    map = paint_terrain(map, random.sample(sorted(free), min(len(free), 1)), "p")
    map = replace(map, cities=tuple(cities), crossings=tuple(filter(None, crossings.values())))
    starts = [city.name for city in map.start_cities]
    runs = map.special_runs
    return replace(
        map,
        terrains=(*map.terrains, Terrain("park", "p", impassable=True)),
        shared_numbers=shared,
        starts={n: tuple(random.choices(starts, k=n)) for n in random.sample(range(2, 7), 3)},
        naming=Naming(Edge.BOTTOM, restart_after="C", add=20),
        special_runs=runs
        and replace(runs, table=tuple(replace(it, lowland=True) for it in runs.table)),
    )


@st.composite
def any_board(draw):
    random = draw(st.randoms(use_true_random=True))
    map = random_map(random)
    map = with_features(map, random) if random.random() < 0.7 else map
    try:
        return Board(map, rules_for(map, HouseRules("Any", draw(any_changes))))
    except ProblemError:
        assume(False)


def any_attempt(game, random):
    """A move that is usually of the kind that is due, and often illegal."""
    step, state, board = game.step, game.state, game.board
    player = step.player if step.player and random.random() < 0.95 else random.choice(state.names)
    other, chance = random.choice(state.names), random.random()
    if chance < 0.04:
        ferry = random.choice(board.map.ferries).name
        path = tuple(random.sample(board.hexes, 2))
        strays = Roll((7, 1)), Roll((3,)), Done(player), Close(player), Pass(player)
        return random.choice([*strays, Buy(player, ferry), Build(player, path), Run(player, path)])
    if isinstance(step, EntryTurn):
        return _entry(game, player, other, random) if chance < 0.85 else Pass(player)
    if chance < 0.2:
        return Joint(player, other)
    if not isinstance(step, BuildTurn):
        return Roll(step.dice.roll(random))
    if chance < 0.28:
        return Buy(player, random.choice(board.map.ferries).name)
    if chance < 0.4 and board.map.crossings:
        return BuildCrossing(player, random.choice(board.map.crossings).name)
    if chance < 0.5:
        return random.choice([Done, Done, Close])(player)
    starts = [at for city in board.map.start_cities for at in city.hexes]
    path = [board.hexes[random.choice(step.origins())] if chance < 0.95 else random.choice(starts)]
    for _ in range(random.randint(1, 3)):
        path.append(random.choice(board.map.grid.neighbours(path[-1])))
    return Build(player, tuple(path))


def _entry(game, player, other, random):
    state, step = game.state, game.step
    routes, seen = [[at] for at in sorted(state.draw.starts)], set(state.draw.starts)
    while (route := routes.pop(random.randrange(len(routes))))[-1] not in state.draw.targets:
        onward = [at for at in state.track.ways_from(route[-1]) if at not in seen]
        seen.update(onward)
        routes += [[*route, at] for at in onward]
    partner = other if random.random() < 0.3 else None
    if step.anew and len(step.team) > 1:
        partner = state.names[step.team[1]]
    team = (step.seat, state.seat_of(partner or player))
    hexes = tuple(game.board.hexes[at] for at in route)
    owners = payee_choices(state, team, hexes)
    pay = tuple(state.names[random.choice(it)] if it else None for it in owners)
    return Run(player, hexes, pay, partner)


def archipelago(random):
    """Islets and shores, with ferries wherever they fit and cities in their ports."""
    layout, rows, columns = random.choice(list(Layout)), random.randint(1, 5), random.randint(4, 9)
    shares = [6, random.choice([0, 1, 4]), random.choice([1, 4, 8])]
    ground = ("".join(random.choices(".^~", shares, k=columns)) for _ in range(rows))
    map = Map("Islets", tuple(ground), layout)
    land = [at for at in map.grid if map.is_land(at)]
    ferries = {}
    for start in random.choices(land, k=12) if land else ():
        route = [start]
        while len(route) < 5 and (len(route) == 1 or map.is_water(route[-1])):
            route.append(random.choice(map.grid.neighbours(route[-1])))
        if map.is_land(route[-1]) and layout.distance(start, route[-1]) > 1:
            ferries[frozenset({start, route[-1]})] = Ferry(f"F{len(ferries)} {start}", tuple(route))
    ports = [at for ends in ferries for at in sorted(ends)]
    sites = dict.fromkeys(random.choices(ports + land, k=random.randint(2, 5)) if land else ())
    cities = [City(f"C{n}", at, (11 + n,), random.random() < 0.5) for n, at in enumerate(sites)]
    sides = sorted({Side.between(a, b) for a in land for b in layout.neighbours(a) if b in land})
    rivers, barriers = (tuple(it for it in sides if random.random() < p) for p in (0.2, 0.1))
    return replace(
        map,
        cities=tuple(cities),
        ferries=tuple(ferries.values()),
        rivers=(River("", rivers),),
        barriers=barriers,
    )
