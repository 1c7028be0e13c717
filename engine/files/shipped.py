"""The maps, rules and scenarios that come with the program, and finding a file by its name."""

import os
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

from dampfross.engine.checks.wording import brief, nearest
from dampfross.engine.files.disk import StrPath, file_error, is_elsewhere, ordinary_file
from dampfross.engine.messages import SOURCE_LANGUAGE, DampfrossError, Message, language, trc


def shipped_maps() -> dict[str, Path]:
    return _shipped("")


def shipped_rules() -> dict[str, Path]:
    """
    >>> "quick" in shipped_rules()
    True
    """
    return _shipped("rules")


def shipped_scenarios() -> dict[str, Path]:
    return _shipped("scenarios")


def shipped_files() -> dict[str, Path]:
    return shipped_rules() | shipped_scenarios() | shipped_maps()


def _shipped(folder: str) -> dict[str, Path]:
    paths = Path(str(files("dampfross.maps")), folder).glob("*.yaml")
    return {path.stem: path for path in sorted(paths, key=lambda path: path.stem)}


def find_file(name: StrPath, shipped: Mapping[str, Path]) -> StrPath:
    """The file at the path `name` or, if there is none, the shipped one of that name."""
    text = os.fspath(name)
    if text.lower() in shipped and not os.path.isfile(text):  # noqa: PTH113 (it never raises)
        return shipped[text.lower()]
    if os.path.exists(text):  # noqa: PTH110
        return name
    if respelt := ordinary_file(Path(text)):
        return respelt
    raise file_error(_not_found(text, shipped), text)


def follow_reference(name: str, file: str | None, shipped: Mapping[str, Path]) -> Path:
    """What `name` means within `file`: a shipped name, or else a path from that file.

    Raises `DampfrossError` if there is no such file.
    """
    if name.lower() in shipped:
        return shipped[name.lower()]
    if is_elsewhere(name):
        raise DampfrossError(
            Message(
                "not-found",
                "“{name}” is on another computer, so it is not opened. Copy it to this one.",
                name=brief(name),
            )
        )
    if path := ordinary_file(Path(file or "").parent / name.replace("\\", "/")):
        return path
    raise DampfrossError(_not_found(name, shipped))


def _not_found(name: str, shipped: Mapping[str, Path]) -> Message:
    if shipped and name.lower() in shipped_files():
        return Message(
            "not-found",
            "“{name}” comes with the program, but is not the kind of file that is needed here. "
            "These are: {shipped}.",
            name=name,
            shipped=list(shipped),
        )
    if likely := nearest(name, shipped):
        return Message(
            "not-found",
            "There is no file “{name}”. Did you mean “{likely}”, which comes with the program?",
            name=brief(name),
            likely=likely,
        )
    if not shipped or Path(name).suffix:
        return Message("not-found", "There is no file “{name}”.", name=name[:300])
    return Message(
        "not-found",
        "There is no file “{name}”. The program comes with {shipped}.",
        name=brief(name),
        shipped=list(shipped),
    )


def translate_if_shipped(data: dict[str, Any], file: str) -> None:
    """Replace the name, the notes and a scenario's players. Users' own files stay as they are."""
    if language() == SOURCE_LANGUAGE:
        return
    if os.path.realpath(file) not in map(os.path.realpath, shipped_files().values()):
        return
    for key in data.keys() & {"name", "notes"}:
        data[key] = trc("shipped", data[key])
    for payment in data.get("payments", ()):
        payment["name"] = trc("shipped", payment["name"])
    if "map" in data:  # A map has `players` too, but those are numbers.
        _rename_players(data)


def _rename_players(game: dict[str, Any]) -> None:
    players = [{"name": it} if isinstance(it, str) else it for it in game["players"]]
    names = {it["name"]: trc("player", it["name"]) for it in players}
    game["players"] = [it | {"name": names[it["name"]]} for it in players]
    setup = game.get("setup", {})
    for key in setup.keys() - {"phase"}:
        setup[key] = {names[name]: it for name, it in setup[key].items()}
    if "moves" in game:
        game["moves"] = [" ".join(names.get(it, it) for it in m.split()) for m in game["moves"]]
