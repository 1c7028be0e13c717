"""A payment to or from the bank that house rules add: when, who, and how much."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal, Self, TypeAlias

from dampfross.engine.messages import DampfrossError, Message

When: TypeAlias = Literal["round-ends", "building-ends", "run-ends", "game-ends"]
Who: TypeAlias = Literal["everyone", "poorest", "richest", "most-cities", "most-links", "losers"]
Count: TypeAlias = Literal["city", "link", "ferry", "cash"]

REPEATING = "round-ends", "run-ends"


@dataclass(frozen=True, kw_only=True)
class Payment:
    """A negative `amount` is paid to the bank. With `per`, it is due for each full `each`."""

    name: str = ""
    when: When
    every: int = 1
    who: Who = "everyone"
    amount: int
    per: Count | None = None
    each: int = 1

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        """Raises `DampfrossError` if its parts do not go together."""
        if fault := payment_fault(data):
            raise DampfrossError(fault[1])
        return cls(**{key: it for key, it in data.items() if not key.startswith("x-")})

    def to_data(self) -> dict[str, Any]:
        """As a file spells it, without what is the default.

        >>> Payment(when="run-ends", who="poorest", amount=5).to_data()
        {'when': 'run-ends', 'who': 'poorest', 'amount': 5}
        """
        values = ((it, getattr(self, it.name)) for it in fields(self))
        return {it.name: value for it, value in values if value != it.default}

    def due_for(self, count: int) -> int:
        """To a player who has that many of `per`."""
        return self.amount * (max(count, 0) // self.each) if self.per else self.amount


def payment_fault(data: Mapping[str, Any]) -> tuple[str, Message] | None:
    """The key that does not go with the payment's time, and why."""
    when = data.get("when")
    if "every" in data and when not in REPEATING:
        return "every", Message(
            "schema",
            "“every” counts rounds or runs, and “{when}” comes only once. Take “every” out.",
            when=when,
        )
    if data.get("who") == "losers" and when != "run-ends":
        return "who", Message(
            "schema", "Only a run has “losers”. Write “when: run-ends”, or name others."
        )
    return None


def payment_labels(payments: tuple[Payment, ...]) -> list[str]:
    """What events and results call each: its name, or else its number in the list."""
    return [it.name or str(number) for number, it in enumerate(payments, 1)]


def payment_title(label: str) -> Message | str:
    return Message("payment", "Payment {n}", n=label) if label.isdecimal() else label
