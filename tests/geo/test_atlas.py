from importlib.resources import files
from zipfile import ZipFile

from dampfross.engine.geo import atlas
from dampfross.engine.geo.candidates import by_importance, towns_by_spelling
from dampfross.maps.atlas.tools.courses import RIVERS


def test_the_atlas_is_small_enough_to_ship():
    folder = files("dampfross.maps.atlas")
    assert sum(len((folder / it).read_bytes()) for it in ("atlas.zip", "lesser-rivers.zip")) < 15e6


def test_the_lesser_rivers_hold_their_licence():
    with ZipFile(files("dampfross.maps.atlas") / "lesser-rivers.zip") as archive:
        assert b"LESSER GENERAL PUBLIC LICENSE" in archive.read("LGPL-3.txt")


def test_the_atlas_was_built_from_the_present_list_of_rivers():
    assert {name for name, _ in RIVERS} <= {it["names"]["en"] for it in atlas.table("rivers")}


def test_towns_have_their_plain_local_names():
    towns = atlas.towns()
    index = towns_by_spelling(by_importance((towns.importance > 14).nonzero()[0]).tolist())
    typed = ["padua", "sitten", "surabaya", "venice", "newyork"]
    local = ["Padova", "Sion", "Surabaya", "Venezia", "New York"]
    assert [towns.names(index[it][0])["local"] for it in typed] == local
