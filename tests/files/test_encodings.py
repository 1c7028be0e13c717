"""Bytes to text and back, and what YAML reads otherwise than it was meant."""

from dataclasses import replace

import pytest

from dampfross.engine.files import load_map, read_map, review_map, save_map, validate, validate_file
from tests.files.samples import ISLAND

TINY = "format: dampfross-map/1\nterrain: . .\nname: Café"
UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


def coded(problems, code):
    return [(it.line, str(it.message)) for it in problems if it.code == code]


@pytest.mark.parametrize("text", [ISLAND, TINY, f"{TINY}\r\n\x1a"], ids=["whole", "tiny", "DOS"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [*(("\ufeff", it) for it in UNICODE), *(("", it) for it in [*UNICODE[:3], "cp1252"])],
)
def test_every_encoding_opens_and_is_kept(write, text, mark, encoding):
    path = write("map.yaml", (mark + text).encode(encoding))
    map = load_map(path)
    assert map == read_map(text)
    save_map(map, path)
    assert path.read_bytes() == (mark + text).encode(encoding)
    assert bool(coded(validate_file(path), "not-unicode")) == (encoding == "cp1252")


def test_a_file_that_is_not_unicode_is_told_its_encoding_and_a_word_to_judge_by(write):
    path = write("map.yaml", TINY.encode("cp1252"))
    [(line, words)] = coded(validate_file(path), "not-unicode")
    assert line == 3
    assert "Windows-1252, which gives “Café”" in words
    for map in (load_map(path), replace(load_map(path), author="Me")):
        assert coded(review_map(map).problems, "not-unicode") == [(3, words)]


def test_a_letter_that_the_encoding_lacks_turns_the_file_into_utf_8(write):
    path = write("map.yaml", TINY.encode("cp1252"))
    save_map(replace(load_map(path), name="Plzeň"), path)
    assert "Plzeň".encode() in path.read_bytes()


@pytest.mark.parametrize(
    ("prizes", "typed"),
    [
        ("[1,000, 500]", "1,000"),
        ("[1,500]", "1,500"),
        ("[100,500, 200]", "100,500"),
        ("2,000", "2,000"),
        ("[200,100]", None),
        ("[20,10,5]", None),
        ("[1, 000]", None),
    ],
)
def test_a_comma_between_thousands_is_warned_of(prizes, typed):
    found = validate(f"format: dampfross-rules/1\nname: High\nruns:\n  prizes: {prizes}\n")
    assert [(it.line, it.message.params["typed"]) for it in found] == [(4, typed)] * bool(typed)


@pytest.mark.parametrize(
    ("typed", "lost"),
    [
        ("name: Board #2", "#2"),
        ("name: #1 board", "#1 board"),
        ("name: B\nnotes: See rule #7", "#7"),
        ('name: "Board #2"', None),
        ("name: Board  # second try", None),
        ("name: B\nlayout: odd-r #usual", None),
    ],
)
def test_text_that_a_hash_cuts_off_is_warned_of(typed, lost):
    found = validate(f"format: dampfross-map/1\nterrain: . .\n{typed}\n")
    words = [it.message.params["words"] for it in found if it.code == "dropped-word"]
    assert words == [lost] * bool(lost)
