"""How much of a board is read from its picture, on seeds that nothing was tuned on.

Run with `-s`. DAMPFROSS_REAL_BOARDS names the folder with the pictures of `real_boards`.
"""

import os
import subprocess
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import numpy as np
import pytest
from PIL import Image

from dampfross.engine.files import load_map
from dampfross.engine.geo import RegionRequest, draft_map
from dampfross.engine.tracing.review import questions
from tests.benchmarks.real_boards import CITIES, real_spots
from tests.tracing import photos, prints, scoring
from tests.tracing.held_out import vintage
from tests.tracing.photos import (
    doubtful_in,
    filled,
    five_of_each,
    germany,
    photograph,
    pinned,
    wrong_in,
)

TARGETS = {
    "grid": 1,
    "hexes": 0.97,
    "marked": 0.5,
    "cities": 0.95,
    "numbers": 0.95,
    "names": 0.85,
    "sides": 0.9,
}
COUNTRIES = "Tunisia", "Finland", "Ecuador"
"""None was used in making the method. The last gets invented names, which no atlas can mend."""


def traced(picture, folder):
    """By the command, from its start to its end."""
    code = (
        "import sys; from dampfross.editor.cli.main import main; assert not main(sys.argv[1:]);"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    began, words = time.perf_counter(), ("trace", picture, "-o", folder / "map.yaml")
    output = subprocess.check_output([sys.executable, "-c", code, *words])
    seconds, megabytes = time.perf_counter() - began, int(output.split()[-1]) / 1024
    map = load_map(folder / "map.yaml")
    print(f"\n  {seconds:.1f} s, {megabytes:.0f} MB, {len(questions(map))} questions", end="")
    return map, seconds <= 20 and megabytes <= 1500


def missed(title, counts):
    shares = scoring.shares(counts)
    print(f"\n{title}:", ", ".join(f"{key} {it:.1%}" for key, it in shares.items()))
    return {key: it for key, it in shares.items() if it < TARGETS[key]}


def with_invented_names(map, lot):
    first, second = (
        ["Al", "Bram", "Cold", "Dun", "Fen", "Gars", "Hol", "Kirk", "Mar", "Ox"],
        ["by", "cote", "ford", "haven", "moor", "wick"],
    )
    names = lot.permutation([a + b for a in first for b in second]).tolist()
    return replace(
        map,
        cities=tuple(replace(it, name=name) for it, name in zip(map.cities, names, strict=False)),
    )


@pytest.mark.parametrize("name", CITIES)
def test_real_boards(tmp_path, name):
    if not (folder := os.environ.get("DAMPFROSS_REAL_BOARDS")):
        pytest.skip("needs DAMPFROSS_REAL_BOARDS")
    picture = Path(folder, f"{name}.jpg")
    map, is_quick = traced(picture, tmp_path)
    counts = scoring.score(map, Image.open(picture).size, real_spots(folder, name))
    assert (missed(name, counts), is_quick) == ({}, True)


@pytest.mark.parametrize("style", [*prints.STYLES, vintage])
def test_generated_boards(qapp, tmp_path, style):
    counts, quick = Counter(), []
    for seed, country in enumerate(COUNTRIES, 7100):
        lot = np.random.default_rng(seed)
        truth = prints.plain_board(draft_map(RegionRequest((country,))).map, flat=seed % 2)
        truth = with_invented_names(truth, lot) if country == COUNTRIES[-1] else truth
        photo = photograph(style(truth, lot), seed, bent=True, scales=(38, 60))
        (picture := tmp_path / "photo.jpg").write_bytes(photo.jpeg)
        map, is_quick = traced(picture, tmp_path)
        own = scoring.score(
            map, photo.image.size().toTuple(), scoring.spots_of(truth, photo), truth
        )
        missed(f"  {country}", own)
        counts += own
        quick.append(is_quick)
    assert (missed(style.__name__, counts), all(quick)) == ({}, True)


def test_an_a3_scan_at_600_dpi(qapp, tmp_path):
    truth = prints.plain_board(load_map("germany"))
    image, _ = prints.classic(truth, np.random.default_rng(3000))
    image.save(str(tmp_path / "small.png"))
    scan = Image.open(tmp_path / "small.png").resize((7016, 8000), Image.Resampling.BICUBIC)
    sheet = Image.new("RGB", (7016, 9921), "white")
    sheet.paste(scan, (0, 900))
    sheet.save(tmp_path / "scan.png", compress_level=1)
    del scan, sheet
    map, is_quick = traced(tmp_path / "scan.png", tmp_path)
    assert (len(map.numbered_cities) >= 0.95 * len(truth.cities), is_quick) == (True, True)


@pytest.mark.parametrize("style", [photos.drawn, photos.dotted, photos.grey])
def test_fill_from_five_examples(qapp, tmp_path, style):
    map, trials = germany(), []
    printed = style(map)
    for seed in range(6000, 6010):
        sheet = filled(
            pinned(photograph(printed, seed), map, seed, tmp_path), five_of_each(map, seed)
        )
        trials.append((wrong_in(sheet, map), doubtful_in(sheet)))
    right = sorted(1 - len(wrong) / len(map.grid) for wrong, _ in trials)
    caught = sum(len(wrong & it) for wrong, it in trials) / sum(len(it) for it, _ in trials)
    print(
        f"\n{style.__name__}: mean {fmean(right):.1%}, worst {right[0]:.1%}, "
        f"doubtful {fmean(len(it) for _, it in trials):.0f}, errors marked {caught:.0%}"
    )
    assert right[0] >= 0.95
