"""How much fill from picture gets right, on seeds that it was not tuned on. Run with `-s`."""

from statistics import fmean

import pytest

from dampfross.engine.tracing.filling import guess_terrain
from tests.tracing import photos
from tests.tracing.photos import blank_sheet, five_of_each, germany, photograph, seen_in, wrong_in


@pytest.mark.parametrize("style", [photos.drawn, photos.dotted, photos.grey])
def test_share_of_hexes_right(qapp, tmp_path, style):
    map, trials = germany(), []
    printed = style(map)
    for seed in range(2000, 2020):
        seen = seen_in(photograph(printed, seed), map.grid, seed, tmp_path)
        for draw in (seed, seed + 100, seed + 200):
            guess = guess_terrain(blank_sheet(map), seen, five_of_each(map, draw))
            trials.append((wrong_in(guess, map), guess.doubtful))
    right = sorted(1 - len(wrong) / len(map.grid) for wrong, _ in trials)
    caught = sum(len(wrong & it) for wrong, it in trials) / sum(len(it) for it, _ in trials)
    print(
        f"\n{style.__name__}: mean {fmean(right):.1%}, worst {right[0]:.1%}, "
        f"doubtful {fmean(len(it) for _, it in trials):.0f}, errors marked {caught:.0%}"
    )
    assert right[0] >= 0.95
