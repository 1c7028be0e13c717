"""Unpacks a built program somewhere new, and tries it with no Python on the path.

python editor/launchers/bundle/smoke_test.py ARCHIVE
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

_OWN = ("PYTHON", "VIRTUAL_ENV", "NUMBA", "LD_LIBRARY_PATH")
_WINDOW_SECONDS = 90


class Program:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.command = next(
            it
            for it in folder.rglob("dampfross*")
            if it.stem == "dampfross" and it.is_file() and not it.is_symlink()
        )
        self.environment = {key: it for key, it in os.environ.items() if not key.startswith(_OWN)}
        self.environment |= {"PATH": "", "DAMPFROSS_HOME": str(folder / "home")}

    def __call__(self, words: str) -> Any:
        began = time.perf_counter()
        output = subprocess.check_output(
            [self.command, *words.split(), "--json"],
            cwd=self.folder,
            env=self.environment,
            timeout=300,
        )
        print(f"{time.perf_counter() - began:5.1f} s  dampfross {words}")
        return json.loads(output)

    def machine_code(self) -> dict[Path, float]:
        return {it: it.stat().st_mtime for it in self.folder.rglob("*.nb[ic]")}

    def open_window(self) -> None:
        """The welcome page's pictures show that the window and its worker are running."""
        has_screen = sys.platform != "linux" or "DISPLAY" in self.environment
        environment = self.environment | ({} if has_screen else {"QT_QPA_PLATFORM": "offscreen"})
        began = time.perf_counter()
        program, log = self.command.with_stem("Dampfross Studio"), self.folder / "window.log"
        with (
            log.open("w") as errors,
            subprocess.Popen([program], env=environment, stderr=errors) as window,
        ):
            try:
                while not any((self.folder / "home").rglob("*.png")):
                    assert window.poll() is None, "the window has ended"
                    assert time.perf_counter() - began < _WINDOW_SECONDS, "no picture was drawn"
                    time.sleep(0.1)
            finally:
                window.terminate()
        assert b"Traceback" not in log.read_bytes(), log.read_bytes()
        print(f"{time.perf_counter() - began:5.1f} s  the window, up to its first picture")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    archive = parser.parse_args().archive
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        shutil.unpack_archive(archive, folder)
        program = Program(Path(folder))
        compiled = program.machine_code()
        program.open_window()
        assert len(program("region Sachsen -o map.yaml")["rivers"]) > 2
        assert program("play map.yaml --seed 2 -o game.yaml")["phase"] == "over"
        assert program("lab map.yaml --games 20 --jobs 2 --report lab.html")["finished"] == 20
        assert compiled, "the bots did not come compiled"
        assert program.machine_code() == compiled, "the bots were compiled again"
        for file in "map.pdf", "map.svg", "map.html":
            program(f"export map.yaml -o {file}")
        program("export map.yaml -o map.png --tables none --dpi 90")
        traced = program("trace map.png -o traced.yaml")
        assert "Görlitz" in [it["name"] for it in traced["cities"]]


if __name__ == "__main__":
    main()
