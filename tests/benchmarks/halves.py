"""Clubs that draw from only one of two disjoint halves of the styles."""

from dampfross.engine.bots import BOTS


class First(BOTS["club"]):
    half = 0


class Second(BOTS["club"]):
    half = 1
