"""What docs/first-map.md tells a newcomer to do leads to a board."""

from functools import partial

import pytest

from dampfross.editor.features.balance import page
from dampfross.editor.features.printing import printers
from dampfross.engine.balance import Balancer
from dampfross.engine.files import load_board
from dampfross.engine.map import Hex
from tests.first_map import make_first_map
from tests.lab.conftest import no_processes, quick_club  # noqa: F401
from tests.printing.support import pages_of, says


@pytest.mark.usefixtures("quick_club")
def test_from_the_empty_window_to_a_printed_board(window, tmp_path, monkeypatch):
    monkeypatch.setattr(printers, "printer_names", list)
    monkeypatch.setattr(page, "Balancer", partial(Balancer, games=120))
    make_first_map(window, tmp_path, games=4)
    map = load_board(tmp_path / "spain.yaml").map
    assert map.city_at(Hex.parse("K20")).name == "Burgos"
    assert map.rivers[-1].name == "Segura"
    starts = {it.name: (len(it.numbers), it.start_bonus) for it in map.start_cities}
    assert len(starts) >= 3
    assert starts != {"Barcelona": (3, 0), "Madrid": (4, 0), "Sevilla": (1, 0)}
    assert says(pages_of(tmp_path / "spain.pdf"), "Segura")
