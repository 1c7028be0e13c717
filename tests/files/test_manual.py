import re
from pathlib import Path

import pytest

from dampfross.engine.checks import errors
from dampfross.engine.files import validate

MANUAL = Path(__file__).parents[2].joinpath("docs/formats.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("kind", ["map", "rules", "game"])
def test_the_manuals_examples_are_valid(kind):
    [example] = re.findall(rf"```yaml\n(format: dampfross-{kind}.*?)```", MANUAL, re.DOTALL)
    assert errors(validate(example)) == []
