"""What is wrong with a map under some rules."""

from dampfross.engine.checks.countries import sound_territory
from dampfross.engine.checks.problem import Pointer, Problem, ProblemError, Severity, errors
from dampfross.engine.checks.whole_map import check_map

__all__ = [
    "Pointer",
    "Problem",
    "ProblemError",
    "Severity",
    "check_map",
    "errors",
    "sound_territory",
]
