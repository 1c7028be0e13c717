"""Files beyond the limits and just within them, through the whole command. Run with `-s`."""

import json
import subprocess
import sys
from itertools import islice

import pytest

from dampfross.engine.map import Hex

HEAD = "format: dampfross-map/1\nname: M\n"
TOWNS = "cities:\n- {name: A, at: A1, numbers: 11, start: true}\n- {name: B, at: A4, numbers: 12}\n"
COMMAND = """\
import sys, time
from dampfross.editor.cli.main import main
main(["validate", sys.argv[1], "--json"])
peak = next(it for it in open("/proc/self/status") if it.startswith("VmHWM"))
print(time.process_time(), int(peak.split()[1]) / 1000, file=sys.stderr)
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory from /proc")


def sheet(rows=2, columns=5):
    return HEAD + "terrain: |\n" + f"  {'. ' * columns}\n" * rows + TOWNS


def measured(path, text, runs=3):
    """The codes of the errors, seconds of processor time and megabytes: the best of the runs."""
    path.write_text(text, encoding="utf-8")
    command = [sys.executable, "-c", COMMAND, path]
    ends = [
        subprocess.run(command, capture_output=True, text=True, check=True) for _ in range(runs)
    ]
    problems = json.loads(ends[0].stdout)["problems"]
    codes = {it["code"] for it in problems if it["severity"] == "error"}
    return codes, *min(tuple(map(float, it.stderr.split())) for it in ends)


def nested_aliases():
    levels = (f"x-{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(12))
    return sheet() + "x-0: &a0 a\n" + "".join(levels)


BEYOND = {
    "bytes": lambda: sheet() + "#" * 2**25,
    "rows": lambda: sheet(3_000_000, 1),
    "columns": lambda: sheet(1, 8_000_000),
    "cities": lambda: sheet() + "- {name: C, at: A1}\n" * 800_000,
    "nesting": lambda: sheet() + "x-deep: " + "[" * 16_000_000,
    "nested aliases": nested_aliases,
    "many aliases": lambda: sheet() + "x-a: &a [1, 2]\nx-b: [" + "*a," * 400_000 + "]",
    "values in brackets": lambda: sheet() + "x-many: [" + "1," * 8_000_000 + "]",
    "values in lines": lambda: sheet() + "borders:\n" + "- A1-A2\n" * 1_000_000,
    "values in keys": lambda: sheet() + "labels:\n" + "- {text: a, at: A1}\n" * 200_000,
    "empty lists": lambda: sheet() + "x-many: [" + "[]," * 1_000_000 + "]",
}


@pytest.mark.parametrize("case", BEYOND)
def test_a_refusal_is_quick(case, tmp_path):
    codes, seconds, megabytes = measured(tmp_path / "m.yaml", BEYOND[case]())
    print(f"\n{case}: {seconds:.2f} s, {megabytes:.0f} MB")
    assert codes == {"too-large"}
    assert seconds <= 2
    assert megabytes <= 500


def hexes(count):
    return sheet(count // 500, 500)


def cities(count):
    sites = (Hex(2 + 2 * (n // 40), 2 * (n % 40)) for n in range(count - 2))
    return sheet(60, 80) + "".join(f"- {{name: City {at}, at: {at}}}\n" for at in sites)


def river_sides(count):
    """Each river runs between two rows, across the whole board."""

    def course(row):
        for column in range(1, 499):
            for below in (column - 1 + row % 2, column + row % 2):
                yield f"{Hex(row, column)}-{Hex(row + 1, below)}"

    rows = range(count // 900)
    rivers = (f"- {{name: R{n}, sides: [{', '.join(islice(course(n), 900))}]}}\n" for n in rows)
    return sheet(len(rows) + 1, 500) + "rivers:\n" + "".join(rivers)


def labels(count):
    return sheet() + "labels:\n" + "- {text: Moor, at: A2}\n" * count


def moves(count):
    map = "".join(f"  {line}\n" for line in sheet().splitlines())
    opening = f"format: dampfross-game/1\nplayers: [Red, Blue]\nmap:\n{map}"
    rules = "rules: {build: {rotate_first: false}}\nmoves:\n"
    return opening + rules + "- roll 1\n- Red done\n- roll 1\n- Blue done\n" * (count // 4)


def comment_bytes(count):
    return sheet() + f"# {'remark ' * 8}.....\n" * (count // 64)


WITHIN = {
    hexes: 250_000,
    cities: 1000,
    river_sides: 432_000,
    labels: 196_000,
    moves: 996_000,
    comment_bytes: 2**24 - 1024,
}


@pytest.mark.parametrize("make", WITHIN)
def test_time_and_memory_grow_in_step_with_the_size(make, tmp_path):
    _, *start = measured(tmp_path / "m.yaml", sheet())
    print(f"\nthe smallest map: {start[0]:.2f} s, {start[1]:.0f} MB")
    costs = []
    for count in (WITHIN[make] // 4, WITHIN[make]):
        codes, seconds, megabytes = measured(tmp_path / "m.yaml", make(count), runs=1)
        print(f"{count:,} {make.__name__}: {seconds:.2f} s, {megabytes:.0f} MB")
        assert codes == set()
        costs.append((seconds - start[0], megabytes - start[1]))
    # Four times the size. Growth with its square would cost sixteen times as much.
    for quarter, whole, noise in zip(*costs, (0.5, 10), strict=True):
        assert whole <= 6 * max(quarter, 0) + noise
