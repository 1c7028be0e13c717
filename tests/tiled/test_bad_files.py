"""A bad file is refused with its cause and its line, before it can use up time or memory."""

import base64
import re
import tracemalloc
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dampfross.engine.checks import ProblemError
from dampfross.engine.files import map_text, read_map
from dampfross.engine.tiled import load_tiled, read_tiled, save_tiled
from tests.map.worlds import inselland
from tests.tiled.support import (
    GIDS,
    chunked,
    json_layer,
    layer,
    objects,
    packed,
    point,
    refused,
    tmj,
    tmx,
)

LAUGHS = '<!DOCTYPE map [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]>\n<map'
NUMBERS = '<properties><property name="numbers" value="eleven"/></properties>'
LONG_RIVER = '<object type="river"><polyline points="0,0 900000000,0"/></object>'
SOURCE = '<properties><property name="dampfross-map" value="format: dampfross-map/9"/></properties>'

CASES = [
    (tmx(orientation="isometric"), "not-hexagonal", 2, "not hexagonal"),
    (tmx(orientation="staggered"), "not-hexagonal", 2, "“staggered”"),
    (tmj(orientation="orthogonal"), "not-hexagonal", 3, "not hexagonal"),
    (tmx(width=501), "too-large", 2, "501 columns"),
    (tmj(height=10**8), "too-large", 5, "at most 500"),
    (tmx(chunked({(-300, 0): 1, (200, 0): 1}), infinite=1), "too-large", 2, "501 columns"),
    (tmx(tilewidth="wide"), "schema", 2, "“wide”"),
    (tmx(tilewidth="nan"), "schema", 2, "“nan”"),
    (tmx(staggeraxis="z"), "schema", 2, "x and y"),
    (tmx().replace("4,3,1", "4,\n\nx,1"), "schema", 8, "“x” is not the number"),
    (tmx().replace("4,3,1", "4,3"), "schema", 5, "only 5 of the 6"),
    (tmx().replace("4,3,1", "4,3,1,1"), "too-large", 5, "more than the 6"),
    (tmx().replace("4,3,1", "4,3,4294967296"), "schema", 5, "4294967296"),
    (tmj(json_layer(data=[1, 1, 1, 1, 1, -1])), "schema", 39, "“-1”"),
    (tmj(json_layer(data=[1, 1, 1, 1, 1, 10**30])), "schema", 39, "not the number"),
    (tmx(layer(form="zlib")).replace('"zlib"', '"zstd"'), "schema", 5, "Zstandard"),
    (tmx(layer(form="zlib")).replace(packed(GIDS, "zlib")[-8:], ""), "syntax", 5, "damaged"),
    (tmx(layer([0] * 6)), "no-tiles", 2, "no tiles"),
    (tmx().replace("<map", LAUGHS), "syntax", 2, "entities"),
    (tmx(layer(), objects(point("A & B", 1, 1))), "syntax", 10, "&amp;"),
    (tmx(layer(more='name="twice"')), "syntax", 4, "twice"),
    (tmj().replace('"height": 2', '"width": 2', 1), "syntax", 5, "“width” is given twice"),
    (tmx("<group>\n" * 99), "too-large", 35, "nested"),
    ('{"layers":\n' + "[" * 10**5, "too-large", 2, "nested"),
    ('{\n"width": ' + "9" * 9000 + "}", "too-large", 2, "digits"),
    (tmx()[:-30], "syntax", 6, "cut off"),
    (tmj()[:50], "syntax", 4, "cut off"),
    (tmx(layer(), objects(point("Ulm", 14, 16, NUMBERS))), "bad-number", 10, "“eleven”"),
    (tmx(layer(), objects(*[point("Ulm", 1, 1)] * 1001)), "too-large", 1010, "1000 cities"),
    (tmx(layer(), objects(LONG_RIVER)), "too-large", 10, "hexes long"),
    (tmx(layer(), SOURCE), "schema", 9, "dampfross-map/9"),
    ('<tileset name="a"/>', "schema", 1, "is a tileset"),
    ("<html/>", "schema", 1, "no Tiled map"),
    ("", "syntax", 1, "empty"),
    ("```json\n" + tmj(), "syntax", 1, "begin with"),
    (tmj(json_layer(data=[1, 1, 1, 1, 1, 1.5])), "schema", 39, "“1.5”"),
]


@pytest.mark.parametrize(("text", "code", "line", "words"), CASES, ids=[it[3] for it in CASES])
def test_refusals(text, code, line, words):
    problem = refused(text)
    assert (problem.file, problem.code, problem.line) == ("in.tmx", code, line)
    assert words in str(problem.message)


def test_a_layer_that_would_expand_hugely_is_not_unpacked():
    bomb = base64.b64encode(zlib.compress(bytes(30_000_000))).decode()
    text = tmx(layer(form="zlib")).replace(packed(GIDS, "zlib"), bomb)
    tracemalloc.start()
    problem = refused(text)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (problem.code, problem.line) == ("too-large", 5)
    assert peak < 3_000_000


def test_layers_that_are_too_much_only_together():
    full = layer([1] * 250_000, "zlib", 500)
    assert len(read_tiled(tmx(*[full] * 2, width=500, height=500)).map().grid) == 250_000
    assert refused(tmx(*[full] * 9, width=500, height=500)).code == "too-large"


def test_a_template_cannot_be_repeated_without_end(tmp_path):
    (tmp_path / "a.tx").write_text(f'<template><object name="{"a" * 10**6}" width="1"/></template>')
    text = tmx(layer(), objects(*['<object template="a.tx"/>'] * 100))
    assert refused(text, str(tmp_path / "a.tmx")).code == "too-large"


def test_a_fault_is_placed_in_the_file_that_has_it(tmp_path):
    (tmp_path / "set.tsx").write_text('<tileset>\n<tile id="one"/></tileset>')
    text = tmx(tileset='<tileset firstgid="1" source="set.tsx"/>')
    problem = refused(text, str(tmp_path / "map.tmx"))
    assert (problem.file.endswith("set.tsx"), problem.line) == (True, 2)
    (tmp_path / "map.tmx").write_bytes(bytes(range(256)))
    with pytest.raises(ProblemError, match=r"map\.tmx:1: This is not a text file"):
        load_tiled(tmp_path / "map.tmx")


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tiled")
    texts = [
        tmx(layer(form="gzip"), layer(form="xml"), objects(point("Ulm", 14, 16))),
        tmx(chunked({(-1, -1): 1, (0, 0): 2}, "zlib"), infinite=1),
        tmj(json_layer(), json_layer(data=packed(GIDS), encoding="base64")),
    ]
    for name in ("a.tmx", "a.tmj"):
        save_tiled(inselland(), folder / name)
        texts.append((folder / name).read_text(encoding="utf-8"))
    return folder, [re.findall(r'"[^"\s]*"|[\w.]+|\s+|.', it) for it in texts]


ODDITIES = [
    *["0", "-1", "1", "2", "499", "1e9", "1e999", "NaN", "0.5", "4294967295", "null", "true"],
    *["[]", "{}", "[{}]", "[[1]]", '{"a": 1}', "", "<", "&#0;", "<tile/>", "<point/>", "<data/>"],
    *['""', '"0"', '"-1"', '"999999999"', '"-500"', '"x"', '"\\ud800"', '"\\u0000"', '"ä\t"'],
    *['"city"', '"river"', '"ferry"', '"origin"', '"template"', '"source"', '"polygon"', '"gid"'],
]


@settings(max_examples=250)
@given(st.randoms(use_true_random=False))
def test_a_mutated_file_gives_a_problem_or_a_map_that_can_be_saved(samples, random):
    folder, texts = samples
    words = list(random.choice(texts))
    values = [at for at, it in enumerate(words) if it[0] == '"' or it[0].isdigit()]
    for _ in range(random.randint(1, 3)):
        at = random.choice(values if random.randrange(5) else range(len(words)))
        words[at] = random.choice([random.choice(ODDITIES), words[random.choice(values)]])
    try:
        tiled = read_tiled("".join(words), str(folder / "mutant.tmx"))
    except ProblemError as fault:
        problems = fault.problems
    else:
        problems, map = (), tiled.map()
        assert read_map(map_text(map)).terrain == map.terrain
    assert all(it.file and it.line and str(it) for it in problems)
