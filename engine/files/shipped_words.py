"""What comes with the program is read in the user's language."""

import os
from typing import Any

from dampfross.engine.files.shipped import shipped_files
from dampfross.engine.messages import SOURCE_LANGUAGE, language, trc


def translate_if_shipped(data: dict[str, Any], file: str) -> None:
    """Replace the name, the notes and a scenario's players. Users' own files stay as they are."""
    if language() == SOURCE_LANGUAGE:
        return
    if os.path.realpath(file) not in map(os.path.realpath, shipped_files().values()):
        return
    for key in data.keys() & {"name", "notes"}:
        data[key] = trc("shipped", data[key])
    if "players" in data:
        _rename_players(data)


def _rename_players(game: dict[str, Any]) -> None:
    players = [{"name": it} if isinstance(it, str) else it for it in game["players"]]
    names = {it["name"]: trc("player", it["name"]) for it in players}
    game["players"] = [it | {"name": names[it["name"]]} for it in players]
    setup = game.get("setup", {})
    for key in setup.keys() & {"cash", "track", "ferries"}:
        setup[key] = {names[name]: it for name, it in setup[key].items()}
    if "moves" in game:
        game["moves"] = [" ".join(names.get(it, it) for it in m.split()) for m in game["moves"]]
