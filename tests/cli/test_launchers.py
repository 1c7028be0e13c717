import os
import subprocess
from pathlib import Path

import pytest

LAUNCHERS = Path(__file__).parents[2] / "editor" / "launchers"


@pytest.mark.skipif(os.name == "nt", reason="needs a shell")
@pytest.mark.parametrize("launcher", ["dampfross-linux.sh", "dampfross-macos.command"])
def test_a_python_that_does_not_run_is_passed_over(launcher):
    # Shell functions, since the launcher for macOS puts its own folders first on the PATH.
    stubs = "".join(f"python3{it}() {{ return 127; }}; " for it in ("", ".14", ".13", ".11"))
    working = 'python3.12() { [ "$1" = -c ] || { echo "$1"; exit; }; }; '
    script = stubs + working + 'exec() { "$@"; }; . "$0"'
    done = subprocess.run(
        ["bash", "-c", script, LAUNCHERS / launcher],
        env=os.environ | {"DAMPFROSS_TERMINAL": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert Path(done.stdout.strip()).name == "launch.py"
