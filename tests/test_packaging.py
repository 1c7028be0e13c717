"""The package list is written by hand, and what it forgets drops out of the wheel silently."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
SETUP = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]
FOLDERS = {
    ".".join(["dampfross", *file.parent.relative_to(ROOT).parts]): file.parent
    for top in SETUP["package-dir"].values()
    for file in (ROOT / top).rglob("__init__.py")
}
SCRIPTS = {f"dampfross.{it}.tools" for it in ("docs", "engine.bots", "engine.locale", "maps.atlas")}


def test_every_package_is_listed_but_the_developers_scripts():
    assert FOLDERS.keys() >= SCRIPTS
    assert sorted(SETUP["packages"]) == sorted(FOLDERS.keys() - SCRIPTS)


def test_nothing_in_the_wheel_needs_the_developers_scripts():
    files = (file for package in SETUP["packages"] for file in FOLDERS[package].glob("*.py"))
    texts = {file: file.read_text(encoding="utf-8") for file in files}
    assert [file for file, text in texts.items() if any(it in text for it in SCRIPTS)] == []


def test_every_file_that_is_not_code_is_listed_as_data():
    patterns = SETUP["package-data"]
    listed = {
        file
        for package, folder in FOLDERS.items()
        for pattern in ["*.py", *patterns["*"], *patterns.get(package, ())]
        for file in folder.glob(pattern)
    }
    present = {
        file
        for top in SETUP["package-dir"].values()
        for file in (ROOT / top).rglob("*.*")
        if not {"__pycache__", "launchers"} & {*file.relative_to(ROOT).parts}
    }
    assert present - listed == set()
