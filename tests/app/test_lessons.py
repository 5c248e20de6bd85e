"""Each lesson, played through the rules."""

import pytest

from spades.app.features.lessons.course import LESSONS
from spades.app.features.lessons.names import LESSON_TITLES
from spades.app.features.lessons.teacher import Teacher
from spades.core.moves import Move
from spades.tools.site.first_visit import LESSONS_AHEAD, first_visit
from tests.app.visit import Visit


def take_lesson(visit, name):
    """Tries every wrong move before each right one."""
    lesson = LESSONS[name]
    visit.do("lesson", name=name)
    if lesson.bidding and lesson.bidding.line:
        assert visit.do("bid", bid=5)["steps"][-1]["line"]["text"] == lesson.bidding.wrong
        visit.do("bid", bid=lesson.bidding.bids[0])
    for trick in (it for it in lesson.rounds if it.line):
        before, right = visit.sitting, trick.cards.split()[0]
        assert before["line"] == trick.line
        assert set(before["turn"]["cards"]) == {right, *trick.wrong}
        for card, why in trick.wrong.items():
            reply = visit.do("play", card=card)
            assert (reply["steps"][-1]["line"]["text"], reply["sitting"]) == (why, before)
        steps = visit.do("play", card=right)["steps"]
        assert next(step["seat"] for step in steps if step["event"] == "trick") == trick.winner


@pytest.mark.parametrize("name", LESSON_TITLES)
def test_a_lesson_plays_as_written_and_is_remembered(name):
    visit = Visit()
    take_lesson(visit, name)
    assert visit.sitting["turn"]["question"]["stakes"] == LESSONS[name].moral
    assert visit.profile.total["hands"] == 0
    visit.reload()
    assert [it["title"] for it in visit.ask("learn")["lessons"] if it["done"]] == [LESSON_TITLES[name]]


@pytest.mark.parametrize(("name", "points"), [("bidding", 40), ("bags", 20), ("nil", 120)])
def test_a_lesson_scores_what_it_says(name, points):
    teacher = Teacher(name, LESSONS[name])
    hand = teacher.start
    while not teacher.closing(hand):
        hand = hand.after(Move(teacher.right_move(hand)))
    assert hand.scores()[0].points == points


def test_home_offers_the_first_lessons_and_then_a_quick_game():
    visit = Visit()
    for name in LESSONS_AHEAD:
        assert visit.do("home")["home"]["offer"]["command"] == {"do": "lesson", "name": name}
        take_lesson(visit, name)
    command = visit.do("home")["home"]["offer"]["command"]
    assert visit.do(command.pop("do"), **command)["sitting"]["rules"]["facts"]["play-to"] == "200"
    visit.finish_hand()
    assert visit.reply["home"]["offer"] is None


def test_the_scenes_of_a_first_visit_reach_the_end_of_each_lesson_ahead():
    games = [table["sitting"] for table in first_visit()["tables"] if table["sitting"]]
    morals = {game["turn"]["question"]["stakes"] for game in games if game["turn"]["question"]}
    assert morals == {LESSONS[name].moral for name in LESSONS_AHEAD}
