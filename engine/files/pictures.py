"""The path of a map's underlay.

A file holds it relative to its own folder. A `Map` holds it in full, so that it stays right in
every undo step, wherever the map is saved next.
"""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from dampfross.engine.checks.problem import Problem, warning
from dampfross.engine.files.disk import StrPath, is_elsewhere, ordinary_file
from dampfross.engine.map import Map
from dampfross.engine.map.kinds.underlay import pins_hold
from dampfross.engine.messages import DampfrossError, Message


def full_path(image: str, file: StrPath | None) -> str:
    """What `image` means within `file`. Without a file it is only tidied."""
    if is_elsewhere(image):
        return image
    path = Path(_real(file).parent if file else "", image.replace("\\", "/"))
    return os.path.normpath(path).replace(os.sep, "/")


def chosen_path(picture: Path) -> str:
    """The full path of a picture that the user chose. Raises `DampfrossError`."""
    image = (_real(picture.parent) / picture.name).as_posix()
    if re.search(r"[\0-\x1f\x7f-\x9f\ud800-\udfff\\]", image):
        raise DampfrossError(
            Message(
                "unreadable-picture",
                "The name of the picture or its folder has a character that a map cannot hold. "
                "Please rename it.",
            )
        )
    return image


def as_stored_in(file: StrPath, map: Map) -> Map:
    """The map with its picture named as `file` must name it."""
    if not map.underlay:
        return map
    return replace(map, underlay=replace(map.underlay, image=path_from(file, map.underlay.image)))


def path_from(file: StrPath, image: str) -> str:
    """How `file` names the picture."""
    if is_elsewhere(image) or not Path(image).is_absolute():
        return image
    try:
        return os.path.relpath(image, _real(file).parent).replace(os.sep, "/")
    except ValueError:  # No way leads from one of Windows' drives to another.
        return image


def picture_file(image: str) -> Path:
    """Raises `DampfrossError` unless this is an ordinary file on this computer."""
    if is_elsewhere(image):
        raise DampfrossError(
            Message(
                "missing-picture",
                "The picture to trace, “{name}”, is on another computer, so it is not opened. "
                "Copy it to this one.",
                name=image[-300:],
            )
        )
    if file := ordinary_file(Path(image)):
        return file
    raise DampfrossError(
        Message("missing-picture", "The picture to trace, “{name}”, is missing.", name=image[-300:])
    )


def check_underlay(map: Map) -> Iterator[Problem]:
    """Only warnings, since a game needs no picture."""
    if not map.underlay:
        return
    try:
        picture_file(map.underlay.image)
    except DampfrossError as fault:
        yield warning(fault.message, ("underlay", "image"))
    if not pins_hold(map.underlay.pins):
        message = Message(
            "bad-pins", "The pins of the picture to trace cross over, or three lie in a line."
        )
        yield warning(message, ("underlay", "pins"))


def _real(path: StrPath) -> Path:
    real = os.path.realpath(path)
    # A drive letter that stands for another computer is the user's own choice.
    return Path(path).absolute() if is_elsewhere(real) else Path(real)
