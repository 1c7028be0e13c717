import pytest

from tests.pinned.games import BOARDS, RULES, games_on, pinned


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("board", BOARDS)
def test_greedy_and_planner_play_as_released(board, rules):
    played = games_on(board, rules)
    assert played == {name: pinned()[name] for name in played}
