"""Finding small changes to a board after which its starts win about equally often."""

from dampfross.engine.balance.balancer import Balancer
from dampfross.engine.balance.scope import Lever, Scope

__all__ = ["Balancer", "Lever", "Scope"]
