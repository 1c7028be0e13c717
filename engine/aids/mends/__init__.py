"""The obvious ways to put a map's problems right."""

from dampfross.engine.aids.mends.mend import Mend
from dampfross.engine.aids.mends.offers import mended, mends_for

__all__ = ["Mend", "mended", "mends_for"]
