from importlib.resources import files

from dampfross.engine.geo import atlas
from dampfross.engine.geo.candidates import by_importance, towns_by_spelling
from dampfross.maps.atlas.tools.courses import RIVERS


def test_the_atlas_is_small_enough_to_ship():
    assert len((files("dampfross.maps.atlas") / "atlas.zip").read_bytes()) < 15_000_000


def test_the_atlas_was_built_from_the_present_list_of_rivers():
    assert {name for name, _ in RIVERS} <= {it["names"]["en"] for it in atlas.table("rivers")}


def test_towns_have_their_plain_local_names():
    towns = atlas.towns()
    index = towns_by_spelling(by_importance((towns.importance > 14).nonzero()[0]).tolist())
    typed = ["padua", "sitten", "surabaya", "venice", "newyork"]
    local = ["Padova", "Sion", "Surabaya", "Venezia", "New York"]
    assert [towns.names(index[it][0])["local"] for it in typed] == local
