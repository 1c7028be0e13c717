"""Rules in sentences that a friend can play by."""

from collections.abc import Iterator
from itertools import groupby

from dampfross.engine.messages import tr, trc, trn
from dampfross.engine.rules.dice import Dice
from dampfross.engine.rules.merging import rules_data
from dampfross.engine.rules.payments import Count, Payment, When, Who
from dampfross.engine.rules.values import PLAYER_COUNTS, Rules, RunRules


def house_rules(rules: Rules) -> list[str]:
    """Whatever differs from the standard game, and then the group's own notes."""
    standard, data, said = rules_data(Rules()), rules_data(rules), sentences(rules)
    changed = [
        said[f"{group}.{key}"]
        for group, values in standard.items()
        for key, value in values.items()
        if data[group][key] != value
    ]
    notes = [line.strip() for line in rules.notes.splitlines()]
    lines = [*dict.fromkeys(changed), *map(payment_in_words, rules.payments), *notes]
    return [it for it in lines if it]


def sentences(rules: Rules) -> dict[str, str]:
    """By key, such as `runs.fare`. It is empty for one that has no bearing under these rules."""
    groups = {
        "money": _money(rules),
        "build": _building(rules),
        "costs": _costs(rules),
        "fees": _fees(rules),
        "ferry": _ferries(rules),
        "runs": _runs(rules.runs),
        "end": _end(rules),
    }
    return {f"{group}.{key}": it for group, said in groups.items() for key, it in said}


def payment_in_words(payment: Payment) -> str:
    """
    >>> payment_in_words(Payment(when="run-ends", every=3, who="poorest", amount=5))
    'After every 3rd run, the poorest gets 5.'
    """
    amount = f"{abs(payment.amount)} {per_in_words(payment.per, payment.each)}"
    parts = {
        "when": when_in_words(payment.when, payment.every),
        "who": who_in_words(payment.who),
        "amount": amount if payment.per else abs(payment.amount),
    }
    if payment.amount < 0:
        words = tr("{when}, {who} pays the bank {amount}.", **parts)
    else:
        words = tr("{when}, {who} gets {amount}.", **parts)
    return tr("{name}: {places}", name=payment.name, places=words) if payment.name else words


def when_in_words(when: When, every: int = 1) -> str:
    if when == "building-ends":
        return tr("When the building phase ends")
    if when == "game-ends":
        return tr("At the end of the game")
    if when == "run-ends":
        return (
            tr("After every {nth} run", nth=ordinal(every)) if every > 1 else tr("After each run")
        )
    if every > 1:
        return tr("After every {nth} round", nth=ordinal(every))
    return tr("After each round but the last")


def who_in_words(who: Who) -> str:
    return {
        "everyone": trc("who is paid", "everyone"),
        "poorest": trc("who is paid", "the poorest"),
        "richest": trc("who is paid", "the richest"),
        "most-cities": trc("who is paid", "the player with most cities"),
        "most-links": trc("who is paid", "the player with most links"),
        "losers": trc("who is paid", "each entrant without a prize"),
    }[who]


def per_in_words(per: Count | None, each: int = 1) -> str:
    return {
        None: trc("payment", "in all"),
        "city": trn("for each of their cities", "for every {n} of their cities", each),
        "link": trn("for each of their links", "for every {n} of their links", each),
        "ferry": trn("for each of their ferries", "for every {n} of their ferries", each),
        "cash": trn("for each unit of their cash", "for every {n} of their cash", each),
    }[per]


def ordinal(n: int) -> str:
    """
    >>> [ordinal(it) for it in (1, 2, 3, 4, 11, 22)]
    ['1st', '2nd', '3rd', '4th', '11th', '22nd']
    """
    forms = {1: tr("{n}st", n=n), 2: tr("{n}nd", n=n), 3: tr("{n}rd", n=n)}
    return forms.get(0 if n % 100 // 10 == 1 else n % 10, tr("{n}th", n=n))


def cycle_in_words(cycle: tuple[int, ...]) -> str:
    if len(cycle) == 1:
        return trn("Every run is special.", "One run in {n} is special.", cycle[0])
    return tr(
        "Of every {n} runs, the {which} are special.", n=cycle[-1], which=list(map(ordinal, cycle))
    )


def _dice(dice: Dice) -> str:
    if isinstance(data := dice.to_data(), list):
        return tr("a die with the faces {faces}", faces=data)
    count, faces = map(int, data.split("d"))
    if faces == 6:
        return trn("one die", "{n} dice", count)
    return trn("one die of {faces} faces", "{n} dice of {faces} faces", count, faces=faces)


def _money(rules: Rules) -> Iterator[tuple[str, str]]:
    money = rules.money
    yield "start", tr("Everyone begins with {n}.", n=money.start)
    yield "city_bonus", tr("The first to link a numbered city gets {n}.", n=money.city_bonus)
    second, *later = money.later_bonus or [0]
    words = tr("The second player to reach a numbered city gets {n}.", n=second)
    for place, bonus in enumerate(later, 3):
        words += " " + tr("The {nth} gets {n}.", nth=ordinal(place), n=bonus)
    yield "later_bonus", words * bool(money.later_bonus)


def _building(rules: Rules) -> Iterator[tuple[str, str]]:
    it = rules.build
    if it.shared_roll:
        words = tr("Roll {dice} once a round; everyone builds for that.", dice=_dice(it.dice))
    else:
        words = tr("In your turn, roll {dice} and build for that many points.", dice=_dice(it.dice))
    yield from dict.fromkeys(["dice", "shared_roll"], words).items()
    if it.rotate_first:
        yield "rotate_first", tr("Each round is begun by the next player.")
    else:
        yield "rotate_first", tr("The same player begins every round.")
    words = tr("Nobody may begin with another's first link while there is an unused way out.")
    yield "distinct_exits", words * it.distinct_exits
    if it.abroad:
        yield "abroad", tr("You may build across a border, into the first foreign hex.")
    else:
        yield "abroad", tr("No track crosses a border.")
    if it.joint:
        words = tr(
            "Two players whose networks meet may take one turn together, for three quarters of "
            "their two rolls."
        )
    else:
        words = tr("Nobody builds jointly.")
    yield "joint", words
    if it.cities_left:
        words = trn(
            "The building phase ends when only {n} numbered city is unlinked.",
            "The building phase ends when only {n} numbered cities are unlinked.",
            it.cities_left,
        )
    else:
        words = tr("The building phase ends when all numbered cities are linked.")
    yield "cities_left", words
    words = tr("The building phase ends after round {n} at the latest.", n=it.max_rounds)
    yield "max_rounds", words * bool(it.max_rounds)
    words = tr("No link costs more than {n}.", n=it.max_link_cost)
    yield "max_link_cost", words * bool(it.max_link_cost)
    words = trn(
        "You may save {n} unused point and add it to your next roll, but not in a joint turn.",
        "You may save up to {n} unused points and add them to your next roll, but not in a joint "
        "turn.",
        it.carry_over,
    )
    yield "carry_over", words * bool(it.carry_over)


def _costs(rules: Rules) -> Iterator[tuple[str, str]]:
    it = rules.costs
    yield "plain", tr("A link on the plain costs {n}.", n=it.plain)
    yield "slope", tr("A link between plain and mountain costs {n}.", n=it.slope)
    yield "mountain", tr("A link between two mountain hexes costs {n}.", n=it.mountain)
    yield "river", tr("A link across a river costs {n} more.", n=it.river)


def _fees(rules: Rules) -> Iterator[tuple[str, str]]:
    it = rules.fees
    yield "junction", tr("Pay a rival {n} to join or cross their line.", n=it.junction)
    words = tr("Pay a rival {n} for each half hex that you build beside them.", n=it.parallel_half)
    yield "parallel_half", words


def _ferries(rules: Rules) -> Iterator[tuple[str, str]]:
    it = rules.ferry
    yield "price", tr("A ferry costs {n} to buy.", n=it.price)
    yield "fare", tr("Pay a rival {n} to take their ferry.", n=it.fare)
    yield "handling", tr("On a ferry, a train needs its length and {n} more.", n=it.handling)
    words = trn(
        "Nobody may own more than {n} ferry.",
        "Nobody may own more than {n} ferries.",
        it.max_per_player or 0,
    )
    yield "max_per_player", words * (it.max_per_player is not None)
    words = tr("Nobody may own two ferries from the same port.")
    yield "distinct_ports", words * it.distinct_ports


def _runs(it: RunRules) -> Iterator[tuple[str, str]]:
    yield "dice", tr("In a race, roll {dice} for each train in turn.", dice=_dice(it.dice))
    words = tr("Roll again for a destination less than {n} links away.", n=it.min_distance)
    yield "min_distance", words if it.min_distance else tr("No run is too short.")
    yield "fare", tr("Pay a rival {n} for each of their links that your train uses.", n=it.fare)
    words = tr(
        "In one run you may owe no rival more than {n}, after taking off what they owe you.",
        n=it.fare_cap,
    )
    yield "fare_cap", tr("There is no limit to the fares.") if it.fare_cap is None else words
    yield "climb", tr("A train needs {n} more to climb into the mountains.", n=it.climb)
    yield from dict.fromkeys(["prizes", "prizes_by_trains"], _prizes(it)).items()
    if it.joint:
        yield "joint", tr("Two players may enter one train, and share its fares and its prize.")
    else:
        yield "joint", tr("Nobody runs jointly.")
    yield "chain", tr("Each run starts where the one before it ended.") * it.chain
    words = tr("For a special run, roll the destination on the map's table.")
    yield "special", words * it.special
    is_own = it.special and it.special_cycle
    yield "special_cycle", cycle_in_words(it.special_runs(1)) if is_own else ""
    words = {
        "income": tr("After a run, you may spend its prize and fares on track."),
        "tithe": tr(
            "After every second run, you may spend a tenth of your cash on track, or 5 if that "
            "is more."
        ),
        "fixed": tr("After each run, everyone may spend up to {n} on track.", n=it.budget),
        "none": tr("Once the runs have begun, nobody builds."),
    }[it.reinvest]
    yield "reinvest", words
    yield "budget", words * (it.reinvest == "fixed")
    words = {
        "seats": tr("Trains are entered in seat order; each run, the next player begins."),
        "richest": tr(
            "Trains are entered, and track is built after a run, from richest to poorest."
        ),
        "poorest": tr(
            "Trains are entered, and track is built after a run, from poorest to richest."
        ),
    }[it.order]
    yield "order", words
    words = tr("Each train pays the bank {n} to enter.", n=it.entry_fee)
    yield "entry_fee", words * bool(it.entry_fee)
    words = trn(
        "The first prize grows by 1 for each link of the shortest route.",
        "The first prize grows by 1 for every {n} links of the shortest route.",
        it.distance_per_unit or 0,
    )
    yield "distance_per_unit", words * bool(it.distance_per_unit)
    words = tr(
        "Draw the key numbers like cards: none comes twice until no run is left among the rest, "
        "and then all come back."
    )
    yield "deck", words * it.deck


def _prizes(rules: RunRules) -> str:
    fields = range(1, PLAYER_COUNTS[-1] + 1)
    parts = [(list(it), list(prizes)) for prizes, it in groupby(fields, rules.prizes_for)]
    if len(parts) == 1:
        prizes = parts[0][1]
        return trn(
            "The one prize is {prizes}.", "The prizes are {prizes}.", len(prizes), prizes=prizes
        )
    said = []
    for trains, prizes in parts:
        if trains[-1] == fields[-1]:
            count = tr("{n} or more trains", n=trains[0])
        elif len(trains) > 1:
            count = tr("{least} to {most} trains", least=trains[0], most=trains[-1])
        else:
            count = trn("{n} train", "{n} trains", trains[0])
        said.append(tr("with {trains}, {prizes}", trains=count, prizes=prizes))
    return tr("The prizes are: {cases}.", cases="; ".join(said))


def _end(rules: Rules) -> Iterator[tuple[str, str]]:
    end = rules.end
    if end.runs:
        words = trn("The richest after {n} run wins.", "The richest after {n} runs wins.", end.runs)
        if not rules.runs.deck:
            words += " " + tr("Cross off key numbers as they are used up.")
    elif len(set(end.target)) == 1:
        words = tr("The game ends when a player has {n}; the richest wins.", n=end.target[0])
    else:
        targets = []
        for cash, run in groupby(PLAYER_COUNTS, end.target_for):
            first, *others = run
            players = f"{first}–{others[-1]}" if others else first
            targets.append(tr("{n} with {players} players", n=cash, players=players))
        words = tr("The game ends when a player has {n}; the richest wins.", n=", ".join(targets))
    yield "target", words * (not end.runs)
    yield "runs", words
