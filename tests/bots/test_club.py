from collections import Counter

from dampfross.engine.bots import make_bot
from dampfross.engine.bots.styles import PLANNER, SHORT_SIGHTED, flattened, with_values
from dampfross.engine.bots.temperaments import TEMPERAMENTS, members, temperament_title
from dampfross.engine.game import Build
from dampfross.engine.map import Hex
from tests.bots.test_planner import TWO_WAYS
from tests.game.support import new_game, play, with_cities


def test_each_seat_draws_its_own_style_from_the_seed():
    def styles(seed):
        return [make_bot("club", seat, seed).style for seat in range(4)]

    assert styles(1) == styles(1) != styles(2)
    # Of 64 styles, four seats have four different ones in nine games of ten.
    assert sum(len(set(styles(seed))) == 4 for seed in range(100)) >= 80


def test_the_temperaments_come_up_equally_often_and_have_names():
    drawn = Counter(make_bot("club", 0, seed).temperament for seed in range(400))
    assert drawn.keys() == TEMPERAMENTS.keys()
    # 100 each is fair, give or take 9.
    assert 70 < min(drawn.values()) <= max(drawn.values()) < 130
    assert len({temperament_title(it) for it in drawn}) == len(drawn)


def test_the_family_holds_the_planner_and_the_short_sighted_one():
    assert {("steady", PLANNER), ("short-sighted", SHORT_SIGHTED)} <= set(members())
    assert with_values(PLANNER, {"building.reach": 16, "building.overhead": 1}) == SHORT_SIGHTED


def test_the_styles_differ_widely_in_at_least_six_things():
    figures = [flattened(style) for _, style in members()]
    ranges = [sorted(it[name] for it in figures) for name in figures[0]]
    assert sum(it[48] >= 1.3 * it[16] > 0 for it in ranges) >= 6


def test_the_halves_share_no_style_and_each_has_every_temperament():
    first, second = set(members(0)), set(members(1))
    assert not {style for _, style in first} & {style for _, style in second}
    assert first | second == set(members())
    assert Counter(key for key, _ in first) == Counter(key for key, _ in second)


def test_a_temperament_plays_as_its_name_says():
    def mean(temperament, name):
        values = [flattened(style)[name] for key, style in members() if key == temperament]
        return sum(values) / len(values)

    def most(name, pick=max):
        return pick(TEMPERAMENTS, key=lambda it: mean(it, name))

    assert most("building.reach", min) == "short-sighted"
    assert most("building.reach") == "far-sighted"
    assert most("building.spite") == "competitive"


def club_with(values, seed):
    bot = make_bot("club", 0, seed)
    bot.style = with_values(PLANNER, values)
    return bot


def goes_left(move):
    assert isinstance(move, Build)
    return move.path[-1].column < move.path[0].column


def test_the_lot_decides_among_plans_that_are_nearly_equal():
    """The left city is one link further off."""
    game = new_game(TWO_WAYS, "roll 2", track={"Red": "A9-B9"})

    def lefts(whim):
        bots = (club_with({"building.whim": whim}, seed) for seed in range(40))
        return sum(goes_left(bot.move(game)) for bot in bots)

    assert lefts(0.001) in (0, 40)
    assert 0 < lefts(0.5) < 40


def test_it_gives_up_its_plan_when_a_rival_links_the_city_first():
    near = with_cities(TWO_WAYS, Right={"at": Hex.parse("B14"), "numbers": (13, 14, 15)})

    def second_move_goes_left(blues_turn):
        game = new_game(near, "roll 1", track={"Red": "A9-B9", "Blue": "A17-B17"})
        bot = club_with({"building.bonus": 3, "building.horizon": 0, "rivals_interest": 0}, 0)
        game.play(move := bot.move(game))
        assert not goes_left(move)
        play(game, f"Red done, roll 3, {blues_turn}, Blue done, roll 1")
        return goes_left(bot.move(game))

    assert not second_move_goes_left("Blue build B17-C17")
    assert second_move_goes_left("Blue build B17-B16-B15-B14")
