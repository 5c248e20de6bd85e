"""Each lesson and each puzzle, played through the rules."""

import re
from collections import Counter
from datetime import date, timedelta

import pytest

from spades.app.features.lessons.course import LESSONS
from spades.app.features.lessons.names import LESSON_TITLES
from spades.app.features.lessons.teacher import Teacher
from spades.app.features.puzzles.setter import Setter
from spades.app.features.puzzles.stock import DIFFICULTIES, stock
from spades.app.text.puzzles import THEMES
from spades.core.cards import SPADES, card_name, suit_of
from spades.core.moves import Move
from spades.core.packs import parse_card
from spades.core.seats import SOUTH
from spades.tools.puzzles import confirmed, distinct_cards, theme_of
from spades.tools.site.first_visit import LESSONS_AHEAD, first_scenes
from tests.app.visit import Visit, at_level


def take_lesson(visit, name):
    """Tries every wrong move before each right one."""
    lesson = LESSONS[name]
    visit.do("lesson", name=name)
    if lesson.bidding and lesson.bidding.line:
        assert visit.do("bid", bid=5)["steps"][-1]["line"]["text"] == lesson.bidding.wrong
        visit.do("bid", bid=lesson.bidding.bids[0])
    for trick in (it for it in lesson.rounds if it.line):
        before, right = visit.game, trick.cards.split()[0]
        assert before["line"] == trick.line
        assert set(before["turn"]["cards"]) == {right, *trick.wrong}
        for card, why in trick.wrong.items():
            reply = visit.do("play", card=card)
            assert (reply["steps"][-1]["line"]["text"], reply["game"]) == (why, before)
        steps = visit.do("play", card=right)["steps"]
        assert next(step["seat"] for step in steps if step["event"] == "trick") == trick.winner


@pytest.mark.parametrize("name", LESSON_TITLES)
def test_a_lesson_plays_as_written_and_is_remembered(name):
    visit = Visit()
    take_lesson(visit, name)
    assert visit.game["turn"]["question"]["stakes"] == LESSONS[name].moral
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
    assert visit.do(command.pop("do"), **command)["game"]["rules"]["facts"]["play-to"] == "200"
    visit.finish_hand()
    assert visit.reply["home"]["offer"] is None


def test_the_scenes_of_a_first_visit_reach_the_end_of_each_lesson_ahead():
    games = [scene["reply"]["game"] for scene in first_scenes()[1:]]
    morals = {game["turn"]["question"]["stakes"] for game in games if game["turn"]["question"]}
    assert morals == {LESSONS[name].moral for name in LESSONS_AHEAD}


def test_the_stock_has_every_theme_at_every_difficulty():
    assert len({it.id for it in stock()}) == len(stock()) >= 300
    assert set(Counter((it.theme, it.difficulty) for it in stock())) == {
        (a, b) for a in THEMES for b in DIFFICULTIES
    }


def test_every_puzzle_is_true_to_its_theme_and_has_one_answer():
    for puzzle in stock():
        setter = Setter(puzzle)
        view = setter.start.view(0)
        assert theme_of(view) == puzzle.theme
        accepted = [it for it in distinct_cards(view) if not setter.objection(setter.start, it)]
        assert [*map(card_name, accepted)] == [puzzle.answer]


def test_playouts_confirm_an_answer_and_no_other_card():
    for puzzle in stock()[::80]:
        hand, best = Setter(puzzle).start, parse_card(puzzle.answer)
        others = [it for it in distinct_cards(hand.view(0)) if it != best]
        assert confirmed(hand, best, others, puzzle.theme)
        assert not confirmed(hand, others[0], [best], puzzle.theme)


def solve(visit):
    """Tries each card until one stands. Returns what was said of the others."""
    said = []
    for card in visit.game["turn"]["cards"]:
        steps = visit.do("play", card=card)["steps"]
        if visit.phase == "hand-over":
            return said
        said.append(steps[-1]["line"]["text"])
    pytest.fail("no card was accepted")


def test_a_solved_puzzle_leads_to_the_next_and_is_not_set_again():
    visit = Visit()
    first = visit.do("puzzle", theme="cutting")["game"]
    assert "without hints" in visit.refusal("hint")
    assert all(line.endswith(". Try again.") for line in solve(visit))
    visit.reload()
    assert visit.do("puzzle", theme="cutting")["game"] != first
    assert next(it for it in visit.ask("learn")["puzzles"] if it["title"] == "Cutting")["note"].startswith(
        "1 of "
    )


def test_each_blunder_comes_back_three_days_after_its_hand_until_it_is_solved():
    visit, blunders = at_level(15, game="traditional"), []
    for _ in range(3):
        while visit.game["turn"]:
            visit.move("random" if visit.phase == "your-play" else "playbook")
        decisions = visit.ask("review")["decisions"]
        blunders.append(sum(it["grade"] == "blunder" and it["when"].startswith("Trick") for it in decisions))
        visit.do("next")
    assert visit.saved("ladder").hands_over == 3
    assert max(blunders) > 1
    assert visit.do("puzzle", theme="own")["game"] is None
    visit.today = (date.fromisoformat(visit.today) + timedelta(3)).isoformat()
    assert visit.ask("learn")["puzzles"][0]["note"] == f"{sum(blunders)} to try again"
    for _ in range(sum(blunders)):
        assert visit.do("puzzle", theme="own")["game"]["ribbon"]["label"] == "Your own blunder"
        assert "in Traditional" in visit.game["line"]
        solve(visit)
    assert visit.do("puzzle", theme="own")["game"] is None


def test_a_puzzle_about_a_nil_has_an_answer_about_it_and_no_wrong_card_is_faulted_for_its_suits_length():
    for puzzle in stock():
        setter = Setter(puzzle)
        view, answer = setter.start.view(SOUTH), parse_card(puzzle.answer)
        if puzzle.theme in ("covering", "breaking"):
            assert "Nil" in setter.closing(setter.start.after(Move(answer))).text
        if puzzle.theme == "cutting" and suit_of(answer) == SPADES:
            said = " ".join(setter.objection(setter.start, card) or "" for card in view.choices)
            assert not re.search("shorter|longer", said)
