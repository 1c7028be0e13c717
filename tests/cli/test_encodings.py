"""Output on streams that lack our signs, as a pipe on Windows does."""

import io
import sys

import pytest

from dampfross.editor.cli.terminal import allow_any_character, say
from dampfross.engine.locale.tools.update import FOLDER
from dampfross.engine.messages import number


@pytest.fixture
def printed(monkeypatch):
    def through(encoding, text):
        stream = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
        monkeypatch.setattr(sys, "stdout", stream)
        allow_any_character()
        say(text)
        return stream.buffer.getvalue().decode(encoding).rstrip()

    return through


@pytest.mark.parametrize(
    ("encoding", "expected"),
    [
        ("utf-8", "−1.1 2 × „Köln“… Plzeň"),
        ("cp1252", "-1.1 2 × „Köln“… Plze\\u0148"),
        ("cp437", '-1.1 2 x "Köln"... Plze\\u0148'),
    ],
)
def test_only_what_a_stream_lacks_is_replaced(printed, encoding, expected):
    assert printed(encoding, f"{number(-1.1)} 2 × „Köln“… Plzeň") == expected


def test_each_sign_in_our_texts_has_a_plain_form(printed):
    texts = "".join(it.read_text(encoding="utf-8") for it in FOLDER.glob("*.po"))
    signs = {it for it in texts if not (it.isascii() or it.isalpha())}
    assert "…" in signs
    assert [it for it in signs if "\\" in printed("ascii", it)] == []
