"""Whether the game is a good one, in plain sentences. They describe, and test nothing."""

from collections.abc import Iterator

from dampfross.engine.lab.measures import Kind, Measure
from dampfross.engine.lab.tally import Tally
from dampfross.engine.lab.wording import figure
from dampfross.engine.messages import Message, decimal, percent

_MIN_GAMES = 10
_FEW_CHANGES, _MANY_CHANGES = 1, 3
_EARLY, _LATE = 1 / 3, 2 / 3
_POSTAL_MULTIPLES = 1.12, 1.33
"""The winner's cash over the table's mean in five published postal games of 42 to 52 runs."""


def quality_of(tally: Tally) -> Iterator[Message]:
    """A verdict is given only if the whole interval lies beyond its threshold."""
    sentences = {
        Kind.LEAD_CHANGES: _lead_changes,
        Kind.DECIDED: _decided,
        Kind.SKILL: _skill,
        Kind.WINNERS_MULTIPLE: _winners_multiple,
    }
    for kind, sentence in sentences.items():
        if tally[Measure(kind)].games >= _MIN_GAMES:
            yield sentence(tally, figure(kind, tally[Measure(kind)]))
        elif kind is Kind.SKILL and tally.finished >= _MIN_GAMES and not tally.like_bots:
            yield _skill_unknown()


def _lead_changes(tally: Tally, figure: str) -> Message:
    changes = tally[Measure(Kind.LEAD_CHANGES)]
    if changes.high < _FEW_CHANGES:
        return Message(
            "lead-changes", "The lead seldom changes hands: {figure} times a game.", figure=figure
        )
    if changes.low > _MANY_CHANGES:
        return Message(
            "lead-changes", "The lead often changes hands: {figure} times a game.", figure=figure
        )
    return Message("lead-changes", "The lead changes hands {figure} times a game.", figure=figure)


def _decided(tally: Tally, figure: str) -> Message:
    share = tally[Measure(Kind.DECIDED)]
    if share.high < _EARLY:
        return Message(
            "decided",
            "The winner is known early, and leads for good after {figure} of the runs.",
            figure=figure,
        )
    if share.low > _LATE:
        return Message(
            "decided",
            "The game stays open: the winner leads for good only after {figure} of the runs.",
            figure=figure,
        )
    return Message(
        "decided", "The winner leads for good after {figure} of the runs.", figure=figure
    )


def _skill_unknown() -> Message:
    return Message("skill", "It takes more games to tell skill from luck.")


def _skill(tally: Tally, figure: str) -> Message:
    """By luck alone a weaker player wins the fair share, and by skill alone never."""
    rate, fair = tally[Measure(Kind.SKILL)], 1 / tally.players
    if rate.high < fair / 2:
        verdict = Message("skill", "Skill counts for more than luck.")
    elif rate.low > fair / 2:
        verdict = Message("skill", "Luck counts for more than skill.")
    elif rate.high < fair:
        verdict = Message("skill", "Both skill and luck count.")
    else:
        verdict = _skill_unknown()
    return Message(
        "skill",
        "{verdict} In {n} extra games, a weaker bot at this table wins {figure}; if all were "
        "luck, it would win {fair}.",
        verdict=verdict,
        n=rate.games,
        figure=figure,
        fair=percent(fair),
    )


def _winners_multiple(tally: Tally, figure: str) -> Message:
    low, high = map(decimal, _POSTAL_MULTIPLES)
    return Message(
        "winners-multiple",
        "The winner ends with {figure} times the table's mean cash. In five long postal games "
        "among people it was {low} to {high}.",
        figure=figure,
        low=low,
        high=high,
    )
