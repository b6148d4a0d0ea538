"""Bots, hints and the lesson."""

from random import Random
from statistics import median

import pytest

from rules.khrum.game import GAME
from rules.khrum.moves import Slap
from tests.rules.khrum.table import Table, showing


def bot_slaps(level):
    view, rng = showing("seal shark shrimp").view(seat=0), Random(1)
    return [slap for _ in range(1000) if (slap := GAME.bot_slap(view, level, rng))]


@pytest.mark.parametrize(("level", "ms"), [("easy", 1300), ("normal", 850), ("hard", 550)])
def test_a_bot_reacts_as_its_level_says(level, ms):
    assert median(reaction for reaction, _ in bot_slaps(level)) == pytest.approx(ms, rel=0.05)


def test_a_better_bot_is_right_more_often_and_none_is_perfect():
    easy, normal, hard = (
        sum(place == 2 for _, place in bot_slaps(level)) for level in ("easy", "normal", "hard")
    )
    assert 500 < easy < normal < hard < 1000


def test_a_bot_never_refuses_a_duel():
    table = Table("shrimp | seal | shark").flip().slap(1, 0)
    assert GAME.bot_answer(table.view(1), table.wait().answers, Random(1)) == "quick"


def test_hints_are_the_viewers_good_slaps_while_they_may_slap():
    table = showing("seal shark shrimp plankton")
    assert GAME.hints(table.view(0), ()) == [Slap(0, 2), Slap(0, 3)]
    assert GAME.hints(table.view(0, blind=True), ()) == []
    assert GAME.hints(table.view(), ()) == []
    assert GAME.hints(table.slap(0, 1).view(0), ()) == []
    assert GAME.hints(table.settle().view(1), ()) == []


def opened(scene):
    return Table(" | ".join(" ".join(stack) for stack in scene.deal.stacks)).flip()


@pytest.mark.parametrize("players", range(3, 9))
def test_each_scene_of_the_lesson_makes_its_point(players):
    shout, good, bad, frenzy, ink = GAME.lesson(players)
    everyone = set(range(players))
    assert shout.roll_call and not shout.script
    assert {seat for seat, _ in opened(good).wait().good} == everyone - {players - 1}
    assert opened(good).play(good.script[-1]).view().round.winner == players - 2
    assert {seat for seat, _ in opened(frenzy).wait().good} == everyone
    assert opened(frenzy).play(frenzy.script[-1]).view().round.winner == players - 1
    assert opened(ink).view().round.kind == "ink"
    for seat in everyone:
        for place in everyone:
            assert GAME.is_bad_slap(opened(bad).slap(seat, place).events)


def test_nobody_goes_out_in_the_lesson_however_they_slap():
    for scene in GAME.lesson(3):
        table = opened(scene).slap(0, 0).slap(1, 1).slap(2, 2).settle()
        assert GAME.seats_in_play(table.state) == (0, 1, 2)
