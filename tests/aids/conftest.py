import pytest

from dampfross.engine.files import read_map

VALE = """\
format: dampfross-map/1
name: Vale
terrain: |
  . . . ^ . . ~ ~ . . ~ .
   . . . ^ . . ~ ~ . . ~ .
  . . . ^ . . ~ ~ . . ~ .
   . . . ^ . . ~ ~ . . ~ .
  . . . ^ . . ~ ~ . . ~ .
   . . . ^ . . ~ ~ . . ~ .
cities:
  - {name: Zell, at: C1, numbers: [11, 12], start: true}
  - {name: Überlingen, at: C6, numbers: [13]}
  - {name: <b>Au</b>, at: C10, numbers: [21]}
ferries: [{name: Swan, route: [C6, C7, C8, C9]}]
"""


@pytest.fixture
def page(window):
    return window.add_map(read_map(VALE))
