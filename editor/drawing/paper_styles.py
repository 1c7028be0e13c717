"""The two looks of a board on paper."""

from dampfross.editor.drawing.style import Inks, Style

_WHITE, _BLACK = "#ffffff", "#000000"
_NAME_SIZE = 0.74
"""A printed hex is far larger than one on a screen, and pens need the room."""

COLOUR = Style(
    inks=Inks(
        card=_WHITE,
        plain="#fcf6df",
        grass="#d3d0a0",
        mountain="#f0dfb6",
        rock_light="#fbf2d9",
        rock_shade="#d6b88a",
        rock_line="#a3845a",
        sea="#c3e0ec",
        lake="#bfe8e8",
        surf="#f4fbfa",
        beach="#fdf9ea",
        coast="#5f90aa",
        foreign=("#e3eada", "#f0e4df", "#e3e5ec", "#ebe9d9", "#dfebe6", "#ebe3ea"),
        far_rock=("#f1f0ea", "#cbcac3", "#a9a8a0"),
        river="#8cc8ec",
        river_bank="#4b93c4",
        border_band="#f5cec2",
        start="#ffe48f",
        town="#f6e6da",
        houses="#dfbba7",
        halo="#fffcf0",
        country_text="#7a7671",
        country_halo="#ebede5",
        grid="#aaa48f",
        dot="#6f6350",
        wash=0.45,
    ),
    solid_grid=True,
    dots=True,
    name_size=_NAME_SIZE,
)
"""Pale, so that six pens stand out."""

BLACK_AND_WHITE = Style(
    inks=Inks(
        **dict.fromkeys(
            (
                *("card", "plain", "mountain", "rock_light", "snow", "sea", "lake", "beach"),
                *("unknown", "city", "start_text", "halo", "country_halo", "town", "coin"),
            ),
            _WHITE,
        ),
        **dict.fromkeys(
            (
                *("coast", "edge", "river_bank", "border", "barrier", "ferry", "dot"),
                *("city_ring", "start", "start_ring", "text", "water_text", "land_text"),
            ),
            _BLACK,
        ),
        grid="#949494",
        rock_shade="#cccccc",
        rock_line="#333333",
        far_rock=(_WHITE, "#e4e4e4", "#777777"),
        surf="#d8d8d8",
        houses="#c4c4c4",
        foreign=(_WHITE,),
        river="#d9d9d9",
        border_band=_WHITE,
        country_text="#444444",
        wash=1,
    ),
    solid_grid=True,
    dots=True,
    patterns=True,
    name_size=_NAME_SIZE,
)
"""No ground is filled. Patterns tell terrains and players apart."""
