"""Writing a position down for a scenario."""

from dampfross.engine.game.positions import as_paths
from dampfross.engine.map import Side, path_text


def test_a_line_stays_in_one_piece_though_its_first_hex_is_in_the_middle():
    paths = as_paths(map(Side.parse, ["A2-B1", "A2-A3"]))
    assert [path_text(it) for it in paths] == ["A3-A2-B1"]
