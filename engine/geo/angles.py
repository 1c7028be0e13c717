"""Latitudes, longitudes and populations, in the forms in which lists have them."""

import re
import unicodedata

_NUMBER = r"\d{1,3}(?:[.,]\d*)?(?:E[-+]?\d{1,2})?|[.,]\d+"
_PART = r"\d{1,2}(?:[.,]\d*)?"
_ANGLE = re.compile(
    rf"(?P<before>[-+NSEOW]?) ?(?P<degrees>{_NUMBER})"
    rf"(?:(?: ?[°º˚D:] ?|[ -])(?P<minutes>{_PART})"
    rf"(?:(?: ?['′’´M:] ?|[ -])(?P<seconds>{_PART})(?: ?(?:[\"″”]|''|′′|’’)|(?-i:s))?| ?['′’´M])?"
    r"| ?[°º˚])? ?(?P<after>[NSEOW]?)",
    re.IGNORECASE,
)
_PACKED = re.compile(r"(\d\d|\d\d\d)([0-5]\d)([0-5]\d)? ?([NSEOW])", re.IGNORECASE)
"""As in 4912N and 0163712E."""
_PAIR = re.compile(r"(?<=[NS])[,; ]+(?=\d)|[,; ]+(?=[EOW] ?\d)|; ?|, |,(?=[^,]*\.)| (?=\S+$)")


def is_angle(cell: str) -> bool:
    return any(_angle(cell, it, 180) is not None for it in ("NS", "EOW"))


def latitude_in(cell: str) -> float | None:
    """
    >>> [latitude_in(it) for it in ("33° 52′ 12″ S", "-0,5", "49 12 N", "4912N", "11 O")]
    [-33.87, -0.5, 49.2, 49.2, None]
    """
    return _angle(cell, "NS", 90)


def longitude_in(cell: str) -> float | None:
    return _angle(cell, "EOW", 180)


def halves_of(cell: str) -> tuple[str, str]:
    """Of a cell with the latitude and then the longitude.

    >>> halves_of("48.14, 11.58"), halves_of("48° 8′ N 11° 35′ O")
    (('48.14', '11.58'), ('48° 8′ N', '11° 35′ O'))
    """
    latitude, longitude, *_ = *_PAIR.split(cell[:120].strip(), maxsplit=1), ""
    return latitude, longitude


def _angle(cell: str, letters: str, most: int) -> float | None:
    """The last of the letters is that of the negative half of the globe."""
    text = _plain(cell)
    if packed := _PACKED.fullmatch(text):
        text = " ".join(filter(None, packed.groups()))
    if not (match := _ANGLE.fullmatch(text)):
        return None
    mark = (match["before"] + match["after"]).upper()
    degrees, minutes, seconds = (
        float((it or "0").replace(",", ".")) for it in match.group("degrees", "minutes", "seconds")
    )
    angle = round(degrees + minutes / 60 + seconds / 3600, 7)
    is_sound = max(minutes, seconds) < 60 and (degrees.is_integer() or not match["minutes"])
    if mark not in ("", "+", "-", *letters) or not is_sound or angle > most:
        return None
    return -angle if mark in ("-", letters[-1]) else angle


def _plain(cell: str) -> str:
    """With an ordinary minus, and without the apostrophe by which a spreadsheet marks text."""
    text = " ".join(cell[:60].split()).removeprefix("'")
    if text.isascii():
        return text
    return "".join("-" if it == "−" or unicodedata.category(it) == "Pd" else it for it in text)


def people_in(cell: object) -> int | None:
    """
    >>> [people_in(it) for it in ("1.234.567", "12 345", 1200.0, "8,643", "n/a")]
    [1234567, 12345, 1200, 8643, None]
    """
    digits = re.sub(r"[.,]\d\d?$|[\s.,'’]", "", str(cell)[:30].strip())
    return int(digits) if digits.isascii() and digits.isdecimal() else None
