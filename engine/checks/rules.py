"""Settings that contradict each other, or that do nothing."""

from collections.abc import Iterator
from dataclasses import replace

from dampfross.engine.checks.problem import Problem, warning
from dampfross.engine.map import Map
from dampfross.engine.messages import Message
from dampfross.engine.rules import PLAYER_COUNTS, Rules, rules_for
from dampfross.engine.rules.payments import Payment, payment_labels, payment_title

_STANDARD = Rules()
_USUAL_TRAINS = 3


def check_rules(rules: Rules, map: Map | None = None) -> list[Problem]:
    """Warnings only, since the game can be played. Their pointers are those of a rules file."""
    problems = [warning(message, tuple(key.split("."))) for key, message in _of_keys(rules, map)]
    labels = payment_labels(rules.payments)
    for index, payment in enumerate(rules.payments):
        if why := _why_idle(payment, rules, map):
            title = payment_title(labels[index])
            message = Message("idle-rule", "“{name}” does nothing: {why}", name=title, why=why)
            problems.append(warning(message, ("payments", index)))
    return problems + [warning(it, ("payments",)) for it in _of_payments(rules)]


def _of_keys(rules: Rules, map: Map | None) -> Iterator[tuple[str, Message]]:
    runs, fields = rules.runs, range(1, PLAYER_COUNTS[-1] + 1)
    if runs.budget != _STANDARD.runs.budget and runs.reinvest != "fixed":
        yield (
            "runs.budget",
            Message(
                "idle-rule", "The fixed budget counts only if building after a run is set to fixed."
            ),
        )
    if runs.special_cycle and not runs.special:
        yield (
            "runs.special_cycle",
            Message(
                "idle-rule", "Some runs are named as special, but special runs are switched off."
            ),
        )
    elif runs.special_cycle and map and not map.special_runs:
        yield (
            "runs.special_cycle",
            Message(
                "idle-rule", "Some runs are named as special, but the map has no table for them."
            ),
        )
    if 1 in dict(runs.prizes_by_trains or ()) and runs.prizes != _STANDARD.runs.prizes:
        yield (
            "runs.prizes",
            Message(
                "idle-rule",
                "The usual prizes never count, as the prizes by trains begin at one train.",
            ),
        )
    # A number of runs may well be meant to overrule a map's target.
    own = rules_for(map).end if map else _STANDARD.end
    if rules.end.runs and rules.end.target != (_STANDARD.end if own.runs else own).target:
        yield (
            "end.target",
            Message(
                "idle-rule", "The target does not count, as the game ends after a number of runs."
            ),
        )
    best = max(max(runs.prizes_for(trains)) for trains in fields)
    if not (best or runs.distance_per_unit or rules.payments or rules.end.runs):
        yield (
            "runs.prizes",
            Message("contradiction", "No race has a prize, so the target may never be reached."),
        )
    elif runs.entry_fee and runs.entry_fee >= best and not runs.distance_per_unit:
        yield (
            "runs.entry_fee",
            Message(
                "contradiction", "No prize is higher than the entry fee, so nobody will enter."
            ),
        )


def _why_idle(payment: Payment, rules: Rules, map: Map | None) -> Message | None:
    rounds, runs = rules.build.max_rounds, rules.end.runs
    if not payment.amount:
        return Message("idle-rule", "its amount is 0.")
    if payment.when == "run-ends" and runs and payment.every > runs:
        return Message("idle-rule", "the game has only {n} runs.", n=runs)
    if payment.when == "round-ends" and rounds and payment.every >= rounds:
        return Message("idle-rule", "the building phase ends with round {n}.", n=rounds)
    if payment.per == "ferry" and ((map and not map.ferries) or rules.ferry.max_per_player == 0):
        return Message("idle-rule", "nobody can own a ferry here.")
    if payment.per == "city" and map and payment.each > len(map.numbered_cities):
        return Message("idle-rule", "the map has fewer numbered cities than it counts.")
    fields = range(1, PLAYER_COUNTS[-1] + 1)
    if payment.who == "losers" and all(
        sum(prize > 0 for prize in rules.runs.prizes_for(trains)[:trains]) == trains
        for trains in fields
    ):
        return Message("idle-rule", "every train wins a prize.")
    if payment.who == "everyone" and not payment.per and payment.when == "game-ends":
        return Message("idle-rule", "all get the same, when the game is over.")
    return None


def _of_payments(rules: Rules) -> Iterator[Message]:
    payments, labels = rules.payments, payment_labels(rules.payments)
    for index, payment in enumerate(payments):
        title = payment_title(labels[index])
        if payment.each > 1 and not payment.per:
            yield Message(
                "idle-rule",
                "“{name}” has “each” but no “per” to count, so it is paid once.",
                name=title,
            )
        if index and payment.amount and payment.who == "everyone" and payment.per != "cash":
            opposite = replace(payment, name=payments[index - 1].name, amount=-payment.amount)
            if opposite == payments[index - 1]:
                yield Message("contradiction", "“{name}” undoes the payment before it.", name=title)
    grows = any(it.amount > 0 and it.per and it.when == "run-ends" for it in payments)
    if not (rules.end.runs or grows) and _most_gained(rules, min(rules.end.target)) <= 0:
        yield Message(
            "contradiction",
            "The payments take as much as a player can win, so the target may never be reached. "
            "Lower them, or end the game after a number of runs.",
        )


def _most_gained(rules: Rules, cash: int) -> float:
    """In a run, by a leader near the target who wins every other race."""
    due = [
        it.due_for(cash) / it.every
        for it in rules.payments
        if it.when == "run-ends" and it.who in ("everyone", "richest") and it.per in (None, "cash")
    ]
    return max(*rules.runs.prizes_for(_USUAL_TRAINS), 1) / 2 + sum(due)
