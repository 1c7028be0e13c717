import pytest

from dampfross.engine.game import Buy, NotationError, Roll, describe, parse_move
from dampfross.engine.game.events import TrainMoved


@pytest.mark.parametrize(
    "text",
    [
        "roll 4",
        "roll 6 5",
        "Red build A1-A2-B2",
        "Grün buy Puttgarden–Gedser 2",
        "Red done",
        "Red close",
        "Red+Blue joint",
        "Red run A1-A2 Blue:A2-A3-A4 A4-A5",
        "Red+Blue run A1-A2",
        "7 pass",
    ],
)
def test_moves_are_written_as_they_are_read(text):
    assert str(parse_move(text)) == text


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("  Roll  4 ", "roll 4"),
        ("Red Build a1 – a2", "Red build A1-A2"),
        ("Red + Blue joint", "Red+Blue joint"),
        ("Red run A1 - A2   A2-A3 Blue: A3-A4", "Red run A1-A2-A3 Blue:A3-A4"),
    ],
)
def test_loose_typing_is_understood(typed, tidy):
    assert str(parse_move(typed)) == tidy


def test_the_parts_of_a_move():
    assert parse_move("roll 6 5") == Roll((6, 5))
    assert parse_move("Red buy Sound ferry") == Buy("Red", "Sound ferry")
    assert parse_move("Red run A1-A2 Blue:A2-A3").pay == (None, "Blue")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "bad-move"),
        ("roll", "bad-move"),
        ("roll x", "bad-move"),
        ("Red jump", "bad-move"),
        ("Red done now", "bad-move"),
        ("Red+Blue build A1-A2", "bad-move"),
        ("Red joint", "bad-move"),
        ("Red run A1", "short-path"),
        ("Red run A1-2", "bad-hex"),
        ("Red run A1-A2 A3-A4", "pieces-apart"),
    ],
)
def test_what_is_not_a_move(text, code):
    with pytest.raises(NotationError) as error:
        parse_move(text)
    assert error.value.message.code == code


def test_a_train_does_not_cover_more_than_its_route():
    said = [str(describe(TrainMoved(("Red",), points, 39))) for points in (38, 40)]
    assert said == ["Red has covered 38 of 39.", "Red has covered all 39."]
