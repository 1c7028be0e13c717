"""The examples in the source's docstrings."""

import doctest
import importlib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def with_examples(*patterns):
    files = (file for pattern in patterns for file in sorted(ROOT.glob(pattern)))
    return [it.relative_to(ROOT) for it in files if ">>> " in it.read_text(encoding="utf-8")]


@pytest.mark.parametrize("file", with_examples("engine/**/*.py", "editor/**/*.py"), ids=str)
def test_a_modules_examples(file):
    module = importlib.import_module(".".join(["dampfross", *file.with_suffix("").parts]))
    result = doctest.testmod(module)
    assert result.attempted
    assert not result.failed
