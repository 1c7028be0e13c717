"""Reading and writing the hexagonal maps of the map editor Tiled."""

from dampfross.engine.tiled.reading import load_tiled, read_tiled
from dampfross.engine.tiled.sources import is_tiled
from dampfross.engine.tiled.tiled_map import Choices, TiledMap
from dampfross.engine.tiled.tiles import Tile
from dampfross.engine.tiled.writing import ENDINGS, save_tiled, tileset_picture

__all__ = [
    "ENDINGS",
    "Choices",
    "Tile",
    "TiledMap",
    "is_tiled",
    "load_tiled",
    "read_tiled",
    "save_tiled",
    "tileset_picture",
]
