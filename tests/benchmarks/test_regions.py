"""Every country and a sample of states: a sound draft or a refusal, in 3 s. Run with `-s`."""

import random
import subprocess
import sys
import time
from collections import Counter
from statistics import median

import numpy as np
import pytest

from dampfross.engine.bots import play_game
from dampfross.engine.checks import check_map
from dampfross.engine.files import load_rules
from dampfross.engine.game import Board
from dampfross.engine.geo import RegionError, RegionRequest, atlas, draft_map
from dampfross.engine.geo.places import find_places
from dampfross.engine.rules import rules_for


def countries():
    return [it.names["en"] for it in atlas.places() if it.kind in ("country", "group")]


def states():
    places = atlas.places()
    sample = random.Random(1).sample([it for it in places if it.kind in ("region", "state")], 150)
    return [f"{it.names['en']}, {places[it.country].names['en']}" for it in sample]


def towns_in(name):
    [place] = find_places([name])
    return int(np.isin(atlas.towns().unit, place.units).sum())


@pytest.mark.parametrize("listed", [countries, states])
def test_each_is_drafted_or_refused_in_time(listed):
    outcomes, seconds, rivers, wrongly_refused = Counter(), {}, [], []
    for name in listed():
        start = time.process_time()
        try:
            map, outcome = draft_map(RegionRequest((name,))).map, "drafted"
        except RegionError as refusal:
            map, outcome = None, refusal.message.code
        seconds[name] = time.process_time() - start
        outcomes[outcome] += 1
        rivers += [len(map.rivers)] if map else []
        if not map and listed is states and towns_in(name) >= 6:
            wrongly_refused.append((name, towns_in(name), outcome))
        for preset in ("dampfross", "dampfross-expert") if map else ():
            rules = rules_for(map, load_rules(preset))
            assert check_map(map, rules) == [], name
            assert play_game(Board(map, rules), ["greedy"] * 4, seed=1).step is None, name
    slowest = max(seconds, key=seconds.get)
    print(f"\n{outcomes}, median {median(seconds.values()):.2f} s")
    print(f"slowest: {slowest}, {seconds[slowest]:.2f} s")
    print(f"rivers: median {median(rivers)}, none on {rivers.count(0)}")
    assert (wrongly_refused, seconds[slowest] <= 3) == ([], True)


@pytest.mark.parametrize("name", ["Germany", "Russia", "Indonesia"])
def test_the_whole_command_from_a_cold_start(name, tmp_path):
    code = (
        "import time; from dampfross.editor.cli.main import main;"
        f"assert not main(['region', '{name}', '-o', 'map.yaml']); print(time.process_time())"
    )
    output = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    seconds = float(output.split()[-1])
    print(f"\n{name}: {seconds:.2f} s")
    assert seconds <= 3
