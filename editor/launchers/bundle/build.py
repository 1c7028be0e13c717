"""Builds the program that needs no Python, for the system that this runs on, and tries it.

    python editor/launchers/bundle/build.py [FOLDER]

It needs the internet, and leaves one archive in FOLDER, by default `dist`.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[2]
TITLE = "Dampfross Studio"
DRAW_ICON = """
import sys
from PySide6.QtGui import QGuiApplication, QIcon
application = QGuiApplication(["icon", "-platform", "offscreen"])
assert QIcon(sys.argv[1]).pixmap(512, 512).save("icon.png")
"""
ADD_TO_MENU = """#!/bin/sh
# Puts Dampfross Studio, with its icon, in the desktop's menu of programs.
here=$(cd "$(dirname "$0")" && pwd)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
mkdir -p "$menu"
cat >"$menu/dampfross-studio.desktop" <<ENTRY
[Desktop Entry]
Type=Application
Name=Dampfross Studio
Exec="$here/Dampfross Studio" %F
Icon=$here/icon.png
Categories=Game;BoardGame;
ENTRY
"""


def run(*words: object, folder: Path) -> None:
    environment = {key: it for key, it in os.environ.items() if key != "PYTHONPATH"}
    subprocess.run([str(it) for it in words], cwd=folder, env=environment, check=True)


def freeze(work: Path) -> Path:
    """In an environment of its own, so that nothing gets in that merely happens to be installed."""
    ignored = shutil.ignore_patterns(".*", "__pycache__", "build", "dist", "*.egg-info", "tests")
    shutil.copytree(PROJECT, work / "source", ignore=ignored)
    run(sys.executable, "-m", "venv", "environment", folder=work)
    python = work / "environment" / ("Scripts" if os.name == "nt" else "bin") / "python"
    run(
        python,
        "-m",
        "pip",
        "install",
        "-q",
        "--prefer-binary",
        "./source[text,bundle]",
        folder=work,
    )
    run(python, "-c", DRAW_ICON, PROJECT / "editor/shell/icon.svg", folder=work)
    run(python, "-m", "PyInstaller", "--log-level=WARN", HERE / "program.spec", folder=work)
    return work / "dist" / (f"{TITLE}.app" if sys.platform == "darwin" else TITLE)


def command_in(program: Path) -> Path:
    return program / ("Contents/MacOS" if sys.platform == "darwin" else "") / "dampfross"


def compile_bots(program: Path) -> None:
    """By letting each play on boards with all features. The program keeps the machine code."""
    for board in "scotland", "germany":
        bots = "master,club,planner,greedy"
        run(
            command_in(program),
            "play",
            board,
            "--bots",
            bots,
            "--rules",
            "dampfross-expert",
            "--seed",
            1,
            folder=program.parent,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default="dist")
    output = parser.parse_args().folder.resolve()
    output.mkdir(parents=True, exist_ok=True)
    name = output / f"dampfross-studio-{platform.system()}-{platform.machine()}".lower()
    with tempfile.TemporaryDirectory() as folder:
        program = freeze(work := Path(folder))
        compile_bots(program)
        if sys.platform == "darwin":
            # The machine code has changed what PyInstaller signed.
            run("codesign", "--force", "--deep", "--sign", "-", program, folder=work)
        elif sys.platform == "linux":
            shutil.copy(work / "icon.png", program)
            (program / "add-to-menu.sh").write_text(ADD_TO_MENU, "utf-8")
            (program / "add-to-menu.sh").chmod(0o755)
        # Only tar keeps the links between libraries, and what may be run.
        kind = "zip" if os.name == "nt" else "gztar"
        archive = shutil.make_archive(str(name), kind, program.parent, program.name)
    run(sys.executable, HERE / "smoke_test.py", archive, folder=output)
    print(f"{archive}: {Path(archive).stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
