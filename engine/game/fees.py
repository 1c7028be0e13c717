"""What a builder owes rivals for one link."""

from typing import NamedTuple

from dampfross.engine.game.track import SEATS_IN
from dampfross.engine.rules.values import FeeRules


class Fee(NamedTuple):
    rival: int
    amount: int


def link_fees(
    rules: FeeRules, builders: int, owners: int, present: int, from_city: bool, to_city: bool
) -> list[Fee]:
    """The fees for a link, in seat order.

    The masks say who builds it, who owns it already, and who has a link in the hex it leads to.
    """
    fees = []
    for rival in SEATS_IN[present & ~builders]:
        if owners >> rival & 1:
            amount = rules.parallel_half * (2 - from_city - to_city)
            if from_city and not to_city:
                amount += rules.junction
        else:
            amount = 0 if to_city or present & builders else rules.junction
        if amount:
            fees.append(Fee(rival, amount))
    return fees
