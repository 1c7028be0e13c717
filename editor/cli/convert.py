"""`dampfross convert`"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dampfross.editor.cli.arguments import UsageError
from dampfross.editor.cli.info import map_facts, remarks_data
from dampfross.editor.cli.terminal import Status, complain, say, say_json, say_table
from dampfross.engine.files import load_map, save_map
from dampfross.engine.files.comments import tidied
from dampfross.engine.files.inputs import allow_overwriting, note_input, refuse_overwriting
from dampfross.engine.map import STANDARD_TERRAINS, Map, Terrain
from dampfross.engine.map.editing import tidy_name
from dampfross.engine.messages import Message, some, tr

if TYPE_CHECKING:
    from dampfross.engine.tiled import Choices, Tile, TiledMap

USAGE = "IN OUT"
EXAMPLES = (
    "germany germany.tmx",
    'island.tmx island.yaml --tile 7=mountain --tile "water*=sea" --tile forest=new:Forest',
    "typed.yaml tidy.yaml",
)

_OURS = (".yaml", ".yml")
_BENEATH = "beneath"


def summary() -> str:
    return tr("convert a map to or from Tiled, or tidy it")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("input", metavar="IN", help=tr("a Tiled map, or one of ours"))
    parser.add_argument(
        "output", metavar="OUT", help=tr("ours (.yaml, .yml) or Tiled's (.tmx, .tmj, .json)")
    )
    parser.add_argument(
        "--tile",
        type=_wish,
        action="append",
        default=[],
        metavar="TILE=TERRAIN",
        help=tr(
            "which terrain a tile is, in place of the guess. TILE is its number or name, where * "
            "stands for anything; TERRAIN is plain, mountain, lake, sea, void, beneath or new:NAME"
        ),
    )


def run(options: Namespace) -> Status:
    from dampfross.engine.tiled import ENDINGS, is_tiled, load_tiled, save_tiled, tileset_picture

    ending = Path(options.output).suffix.lower()
    if ending not in (*_OURS, *ENDINGS):
        endings = ", ".join((*_OURS, *ENDINGS))
        raise UsageError(tr("OUT must end in one of {endings}.", endings=endings))
    tiled = load_tiled(options.input) if is_tiled(options.input) else None
    for tile in tiled.tiles if tiled else ():
        # The picture of a tileset of ours may be made anew.
        if not tile.is_certain and tile.picture and (picture := tile.picture.file()):
            note_input(picture)
    if options.tile and not tiled:
        raise UsageError(tr("--tile is only for reading a Tiled map."))
    choices = _choices(tiled, options.tile) if tiled else {}
    map = tiled.map(choices) if tiled else load_map(options.input)
    files = [options.output]
    if ending in ENDINGS:
        refuse_overwriting(options.output)  # Before the tileset's picture is written.
        save_tiled(map, options.output)
        files.append(str(tileset_picture(options.output)))
    elif tiled:
        save_map(map, options.output)
    else:
        allow_overwriting(options.input)
        save_map(tidied(map), options.output)
    tiles = [_tile_facts(it, choices) for it in tiled.tiles] if tiled else []
    remarks = tiled.remarks if tiled else ()
    if options.json:
        facts = {"file": options.output, "files": files, "tiles": tiles}
        say_json(facts | {"remarks": remarks_data(remarks)} | map_facts(map))
    else:
        _describe(map, files, tiles, remarks)
    return Status.FINE


def _wish(text: str) -> tuple[str, str]:
    tile, _, terrain = map(tidy_name, text.rpartition("="))
    if not (tile and terrain):
        raise ArgumentTypeError(tr("Write a tile and its terrain, as in 7=mountain."))
    return tile, terrain


def _choices(tiled: "TiledMap", wishes: list[tuple[str, str]]) -> "Choices":
    """Of two options for one tile, the later counts."""
    choices: dict[int, Terrain | None] = {}
    for pattern, name in wishes:
        numbers = [it.number for it in tiled.tiles if _is_meant(it, pattern)]
        if not numbers:
            used = some([f"{it.number} {it.name}".strip() for it in tiled.tiles], 20)
            raise UsageError(
                tr("The map uses no tile “{tile}”. It uses {tiles}.", tile=pattern, tiles=used)
            )
        choices |= dict.fromkeys(numbers, _terrain(name, tiled.bare))
    return choices


def _is_meant(tile: "Tile", pattern: str) -> bool:
    if pattern.isdecimal():
        return pattern.lstrip("0") == str(tile.number)
    pattern = pattern.casefold().replace("[", "[[]")
    return any(fnmatchcase(name.casefold(), pattern) for name in tile.names or [""])


def _terrain(name: str, map: Map) -> Terrain | None:
    known: dict[str, Terrain | None] = {
        it.name.casefold(): it for it in (*STANDARD_TERRAINS, *map.terrains)
    }
    known.setdefault(_BENEATH, None)
    if name.casefold() in known:
        return known[name.casefold()]
    prefix, _, new = (it.strip() for it in name.partition(":"))
    if prefix.lower() != "new" or not new:
        raise UsageError(
            tr(
                "There is no terrain “{name}”, only {known}. To add it, write “new:{name}”.",
                name=name,
                known=list(known),
            )
        )
    return known.get(new.casefold()) or Terrain(new, "")


def _tile_facts(tile: "Tile", choices: "Choices") -> dict[str, Any]:
    terrain = choices.get(tile.number, tile.terrain)
    basis = "tileset" if tile.is_certain else "name" if tile.is_recognised else "nothing"
    return {
        "tile": tile.number,
        "name": tile.name,
        "hexes": tile.hexes,
        "terrain": terrain.name or terrain.symbol if terrain else _BENEATH,
        "basis": "option" if tile.number in choices else basis,
    }


def _describe(
    map: Map, files: list[str], tiles: list[dict[str, Any]], remarks: Iterable[Message]
) -> None:
    say(tr("{name} is saved in {file}.", name=map.name, file=files))
    bases = {
        "name": tr("guessed from its name"),
        "nothing": tr("guessed, with nothing to go by"),
        "option": tr("as you said"),
    }
    rows = [
        (it["tile"], it["name"], it["hexes"], it["terrain"], bases[it["basis"]])
        for it in tiles
        if it["basis"] in bases
    ]
    if rows:
        say_table([(tr("Tile"), tr("Name"), tr("Hexes"), tr("Terrain"), ""), *rows])
    if any(it["basis"] in ("name", "nothing") for it in tiles):
        say(tr("To correct a guess, add an option such as --tile {n}=mountain.", n=rows[0][0]))
    for remark in remarks:
        complain(remark)
