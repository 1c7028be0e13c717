"""The desktop program and the `dampfross` command."""

PRODUCT = "Dampfross Studio"
