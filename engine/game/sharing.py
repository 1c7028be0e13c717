"""How partners split what they pay and what they receive."""

from collections.abc import Iterable, Sequence

from dampfross.engine.game.track import Team


def split_debts(
    team: Team, cash: Sequence[int], debts: Iterable[tuple[int, int]]
) -> list[tuple[int, int, int]]:
    """Turn a team's `(rival, amount)`, in seat order, into `(payer, rival, amount)`.

    Odd units fall on the richer partner and the poorer in turn.

    >>> split_debts((0, 1), [5, 9, 0, 0], [(2, 3), (3, 1)])
    [(0, 2, 1), (1, 2, 2), (0, 3, 1)]
    """
    if len(team) == 1:
        return [(team[0], rival, amount) for rival, amount in debts]
    unlucky = _richer(team, cash)
    shares = []
    for rival, amount in debts:
        half, odd = divmod(amount, 2)
        shares += [(seat, rival, half + odd * (seat == unlucky)) for seat in team]
        if odd:
            unlucky = sum(team) - unlucky
    return [share for share in shares if share[2]]


def split_income(team: Team, cash: Sequence[int], amount: int) -> list[tuple[int, int]]:
    """`(seat, share)` for each of the team. The poorer partner gets an odd unit."""
    if len(team) == 1:
        return [(team[0], amount)]
    richer = _richer(team, cash)
    return [(seat, (amount + (seat != richer)) // 2) for seat in team]


def _richer(team: Team, cash: Sequence[int]) -> int:
    leader, partner = team
    return leader if cash[leader] >= cash[partner] else partner
