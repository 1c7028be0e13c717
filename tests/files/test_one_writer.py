"""Only `engine/files/disk.py` writes files, since only it keeps the old one if that fails."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXCEPTIONS = {
    "editor/launchers/bundle/build.py": "it needs no package, and builds in a new folder",
    "editor/launchers/bundle/smoke_test.py": "a log in a temporary folder",
    "engine/files/disk.py": "the writer itself",
    "engine/lab/table.py": "a nameless temporary file, which replaces none",
    "editor/launchers/launch.py": "it runs before the package is installed",
    "editor/cli/no_console.py": "a new log of a failed start, when the writer may not load",
    "editor/base/user_folders.py": "Qt swaps its settings in by itself",
}
_WRITERS = re.compile(
    r"\.(write_text|write_bytes|touch|tofile|setOutputFileName|setFileName)$"
    r"|^shutil\.(copy|move)|^os\.(rename|replace)$"
    r"|(TemporaryFile|mkstemp|FileHandler|\bQFile|QSaveFile|QSettings)$"
)
_WRITERS_TO_ANYTHING = re.compile(
    r"(QPdfWriter|QImageWriter|\bnp\.save\w*|(image|pixmap|picture|\))\.save)$"
)
_OPENERS = re.compile(r"(\b(fd)?open|ZipFile|FileIO)$")
_WRITING_MODE = re.compile(r"'[rbt]?[wxa+][bt+]?'|O_(WRONLY|RDWR)")
_NO_FILE = re.compile(r"buffer|stream|devnull")


def writing_calls(source):
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call):
            name = ast.unparse(call.func)
            arguments = [ast.unparse(it) for it in (*call.args, *call.keywords)]
            opens = _OPENERS.search(name) and any(map(_WRITING_MODE.search, arguments))
            may_write = arguments and (opens or _WRITERS_TO_ANYTHING.search(name))
            if _WRITERS.search(name) or (may_write and not _NO_FILE.search(arguments[0])):
                yield ast.unparse(call)


def test_nothing_else_writes_a_file():
    found = {
        file.relative_to(ROOT).as_posix(): calls
        for folder in ("engine", "editor", "maps", "schemas")
        for file in (ROOT / folder).rglob("*.py")
        if (calls := list(writing_calls(file.read_text(encoding="utf-8"))))
    }
    assert {file: calls for file, calls in found.items() if file not in EXCEPTIONS} == {}
    assert EXCEPTIONS.keys() <= found.keys(), "an exception is no longer needed"


@pytest.mark.parametrize(
    "call",
    [
        "Path(path).open('a', encoding='utf-8')",
        "open(path, mode='r+b')",
        "(folder / name).write_bytes(content)",
        "image.save(str(path))",
        "widget.grab().save(name)",
        "zipfile.ZipFile(path, 'w')",
        "QPdfWriter(name)",
        "shutil.copyfile(one, other)",
    ],
)
def test_the_search_finds_other_ways(call):
    assert list(writing_calls(call)) == [call]
