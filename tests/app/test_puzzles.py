"""Each puzzle, played through the rules."""

from collections import Counter
from datetime import date, timedelta

import pytest

from spades.app.features.puzzles.setter import Setter
from spades.app.features.puzzles.stock import DIFFICULTIES, stock
from spades.app.text.puzzles import THEMES
from spades.core.moves import Move
from spades.core.seats import SOUTH
from spades.tools.puzzles.mining import coach_agrees, moves_in, playouts_agree, theme_of
from spades.tools.puzzles.playouts import confirmed
from tests.app.visit import Visit, at_level


def test_the_stock_has_60_of_every_theme_and_some_at_every_difficulty():
    assert len({it.id for it in stock()}) == len(stock())
    assert min(Counter(it.theme for it in stock())[theme] for theme in THEMES) >= 60
    # A hard puzzle is one that the Playbook gets wrong, and it seldom does with its own Nil.
    expected = {(a, b) for a in THEMES for b in DIFFICULTIES} - {("going-nil", "hard")}
    assert {(it.theme, it.difficulty) for it in stock()} >= expected


@pytest.mark.parametrize("theme", THEMES)
def test_every_puzzle_is_true_to_its_theme_and_has_one_answer_that_the_coach_agrees_with(theme):
    for puzzle in (it for it in stock() if it.theme == theme):
        setter = Setter(puzzle)
        view, moves = setter.start.view(SOUTH), moves_in(setter.start.view(SOUTH))
        assert theme_of(view) == theme
        assert [it for it in moves if not setter.objection(setter.start, it)] == [setter.answer]
        assert coach_agrees(view, setter.answer, theme)
        if theme in ("going-nil", "covering", "breaking"):
            assert "Nil" in setter.closing(setter.start.after(Move(setter.answer))).text


@pytest.mark.parametrize("theme", THEMES)
def test_playouts_confirm_an_answer_and_no_other_move(theme):
    setter = Setter(next(it for it in stock() if it.theme == theme))
    hand, best = setter.start, setter.answer
    assert playouts_agree(hand, best, theme)
    assert not confirmed(hand, next(it for it in moves_in(hand.view(SOUTH)) if it != best), [best], theme)


def make(visit, move):
    return visit.do("bid", bid=move) if visit.phase == "your-bid" else visit.do("play", card=move)


def solve(visit):
    """Tries each move until one stands. Returns what was said of the others."""
    said = []
    for move in visit.bids or visit.sitting["turn"]["cards"]:
        steps = make(visit, move)["steps"]
        if visit.phase == "hand-over":
            return said
        said.append(steps[-1]["line"]["text"])
    pytest.fail("no move was accepted")


def solved_count(visit, theme):
    return int(
        next(it for it in visit.ask("learn")["puzzles"] if it["title"] == THEMES[theme])["note"].split()[0]
    )


@pytest.mark.parametrize("theme", ["bidding", "cutting"])
def test_a_solved_puzzle_leads_to_the_next_and_is_not_set_again(theme):
    visit = Visit()
    first = visit.do("puzzle", theme=theme)["sitting"]
    assert "without hints" in visit.refusal("hint")
    assert all(line.endswith(". Try again.") for line in solve(visit))
    visit.reload()
    assert visit.do("puzzle", theme=theme)["sitting"] != first
    assert solved_count(visit, theme) == 1


@pytest.mark.parametrize("theme", ["bidding", "leading"])
def test_a_stuck_player_can_see_the_answer_and_the_puzzle_is_then_not_solved(theme):
    visit, puzzle = Visit(), next(it for it in stock() if it.theme == theme)
    assert visit.do("puzzle", theme=theme)["sitting"]["ribbon"]["leave"]["command"] == {"do": "show-answer"}
    shown = visit.do("show-answer")["sitting"]
    if theme == "bidding":
        assert shown["line"] == f"Bid {puzzle.answer if int(puzzle.answer) else 'Nil'}."
    else:
        assert shown["marked"] == [puzzle.answer]
    assert shown["ribbon"]["leave"]["command"] == {"do": "puzzle", "theme": theme, "after": puzzle.id}
    make(visit, int(puzzle.answer) if theme == "bidding" else puzzle.answer)
    assert (visit.phase, solved_count(visit, theme)) == ("hand-over", 0)


def test_each_blunder_comes_back_three_days_after_its_hand_until_it_is_solved():
    visit, blunders = at_level(15, "f", game="traditional"), []
    for _ in range(3):
        while visit.sitting["turn"]:
            visit.move("random" if visit.phase == "your-play" else "playbook")
        decisions = visit.ask("review")["decisions"]
        blunders.append(sum(it["grade"] == "blunder" and it["when"].startswith("Trick") for it in decisions))
        visit.do("next")
    assert visit.saved("ladder").hands_over == 3
    assert max(blunders) > 1
    assert visit.do("puzzle", theme="own")["sitting"] is None
    visit.today = (date.fromisoformat(visit.today) + timedelta(3)).isoformat()
    assert visit.ask("learn")["puzzles"][0]["note"] == f"{sum(blunders)} to try again"
    for _ in range(sum(blunders)):
        assert visit.do("puzzle", theme="own")["sitting"]["ribbon"]["label"] == "Your own blunder"
        assert "in Traditional" in visit.sitting["line"]
        solve(visit)
    assert visit.do("puzzle", theme="own")["sitting"] is None
