"""A reason, the Why? table and the habit all follow one consequence."""

import re
from functools import cache

import pytest

from spades.coach.consequence import Consequence, figure
from spades.coach.effects import column
from spades.coach.review import choices_made, review
from spades.coach.stakes import BAGS, OUR_BAGS, OWN_NIL, RIVALS_NIL, THEIR_BID
from spades.coach.why import why_table
from spades.core.cards import SPADES, card_words, in_suit, rank_word, suit_of
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.moves import PLAY, Move
from spades.core.seats import EAST, NORTH, SOUTH, US, WEST
from spades.core.turns import play_on
from spades.players.roster import player_named
from tests.coach.facts import Facts, seat
from tests.coach.hands import hand_with, varied_hand
from tests.coach.phrases import matching

# By phrase: the stake, the habit, and what must be so for it to be at stake.
EFFECTS = {
    "makes your bid <n>% of the time": (
        "our-bid",
        ("lost-tricks", "lead"),
        lambda f, _: 0 < f.need <= f.left,
    ),
    "sets (?:them|Duke|Ace|Vex) <n>% of the time": (
        "their-bid",
        ("missed-set",),
        lambda f, by: 0 < f.short_by(by) <= f.left,
    ),
    "keeps your Nil safe <n>% of the time": (
        "own-nil",
        ("own-nil",),
        lambda f, by: by == SOUTH and f.on_nil(by),
    ),
    "keeps Ace’s Nil safe <n>% of the time": (
        "partners-nil",
        ("partners-nil",),
        lambda f, by: not f.solo and f.on_nil(by),
    ),
    "breaks (?:Duke|Ace|Vex)’s Nil <n>% of the time": (
        "rivals-nil",
        ("rivals-nil",),
        lambda f, by: by in f.rivals and f.on_nil(by),
    ),
    "leaves you <n> bags on average": ("our-bags", ("bags",), lambda f, _: f.hand.rules.bag_penalty),
    "sticks (?:them|Duke|Ace|Vex) with <n> bags on average": (
        "their-bags",
        ("bags",),
        lambda f, _: f.hand.rules.bag_penalty,
    ),
}
STATES = {
    "You need every trick": lambda f, _: f.need == f.left,
    "You need <n> (?:more|of the last <n>)": lambda f, _, need, left: (
        (int(need), int(left or f.left)) == (f.need, f.left)
    ),
    "(?:They need|<seat> needs) <n> more": lambda f, by, name, need: (
        (name is None or seat(name) == by) and int(need) == f.short_by(by)
    ),
    "Not every bid can be made": lambda f, _: spare(f) < 0,
    "The bids leave (?:no trick|only <n> tricks?) spare": lambda f, _, count: spare(f) == int(count or 0),
    "(?:They need|<seat> needs) (?:every trick|<n> of the last <n>)": lambda f, by, name, need, left: (
        (name is None or seat(name) == by)
        and (int(need or f.left), int(left or f.left)) == (f.short_by(by), f.left)
    ),
    "Your tricks are only bags": lambda f, _: not f.counts(SOUTH) or not f.target(SOUTH)[0],
    "Your bid is made": lambda f, _: f.need <= 0 < f.target(SOUTH)[0],
    "You’re already set": lambda f, _: f.need > f.left,
    "You’re set, so more tricks are no use": lambda f, _: (
        f.need > f.left and not any(0 < f.short_by(each) <= f.left for each in f.rivals)
    ),
    "Your bid (?:looks safe|is as good as lost|fares much the same)|That is worth some risk to your bid": (
        lambda f, _: 0 < f.need <= f.left
    ),
    "Your bid is certain": lambda f, _: (
        0 < f.need <= sum(map(f.is_top, f.spades)) + (not f.loses and f.takes_it(f.card))
    ),
    "It covers Ace’s Nil too": lambda f, _: not f.solo and f.on_nil(NORTH) and not f.loses,
}


def spare(facts):
    sides = (SOUTH, *facts.rivals) if facts.solo else (SOUTH, WEST)
    return facts.left - sum(max(0, facts.short_by(each)) for each in sides)


@cache
def card_mistakes():
    """Those with a cost, each with its position and South's view."""
    found = []
    for hand, care in map(varied_hand, range(70)):
        views, positions = {index: view for index, view, _ in choices_made(hand, care)}, hand.positions()
        faults = [it for it in review(hand, care, for_match=False) if views[it.index].phase == PLAY]
        found += [(it, positions[it.index], views[it.index]) for it in faults]
    return found


def test_a_reason_starts_from_what_is_at_stake_and_the_habit_and_the_table_agree():
    seen = set()
    for fault, position, view in card_mistakes():
        if not (consequence := fault.consequence):
            assert re.search("close between|tricks on average|does better than", fault.why)
            continue
        effect, other, fact = re.fullmatch(
            r"The .+? ((?:makes|sets|keeps|breaks|leaves|sticks) .+?), against ([\d.]+)%? "
            r"for the [\w ]+\.(?: (.+)\.)?",
            fault.why,
        ).groups()
        phrase, [better] = matching(EFFECTS, effect)
        (stake, kinds, at_stake), facts = EFFECTS[phrase], Facts(position, fault.better[0])
        assert (consequence.stake, fault.kind in kinds, bool(at_stake(facts, consequence.seat))) == (
            stake,
            True,
            True,
        )
        assert float(better) < float(other) if stake == OUR_BAGS else float(better) > float(other)
        if fact and ": " in fact:
            state, words = matching(STATES, fact.partition(": ")[0])
            assert STATES[state](facts, consequence.seat, *words), fault.why
        table = why_table(view, fault.played, for_match=False)
        at, [played] = (
            table.columns.index(column(view, stake, consequence.seat)),
            [it for it in table.rows if it.played],
        )
        sign = "" if stake in BAGS else "%"
        assert (table.rows[0].figures[at], played.figures[at]) == (better + sign, other + sign)
        assert (table.rows[0].choice, played.cost) == (fault.better[0], fault.cost)
        seen.add(phrase)
    assert seen == set(EFFECTS)


def test_most_mistakes_name_a_consequence():
    serious = [fault for fault, _, _ in card_mistakes() if fault.grade != "slip"]
    # These hands have odd bids and rules. The benchmark has the figure for real ones.
    assert sum(bool(fault.consequence) for fault in serious) > 0.8 * len(serious) > 20


def test_bags_that_no_play_can_change_are_quoted_exactly():
    """South plays last to trick 12, with the last spade and the last card of another suit."""
    for number in range(2000):
        start = Hand.start(deal_from("exact", number), SOUTH).replayed(map(Move, (1,) * 4))
        at = play_on(start, [player_named("random")] * 4, "").positions()[-5]
        view, unplayed = at.view(SOUTH), at.table.unplayed
        alone = [card for card in view.choices if in_suit(unplayed, suit_of(card)) == (card,)]
        suits = [*map(suit_of, alone)]
        cuts = suits[1:] == [SPADES] and at.table.trick.suit not in suits
        if at.turn == SOUTH and cuts and at.table.trick.winner != NORTH:
            break
    ends = [play_on(at.after(Move(card)), [player_named("random")] * 4, "") for card in alone]
    bags = [end.scores()[US].new_bags for end in ends]
    assert bags[0] < bags[1]
    assert [figure(view, OUR_BAGS, SOUTH, card) for card in alone] == pytest.approx(bags)


def test_the_risk_of_a_card_never_names_the_better_one():
    for fault, _, _ in card_mistakes():
        assert card_words(fault.played[0]) in fault.risk
        assert f"the {rank_word(fault.better[0])} " not in fault.risk.lower().replace(
            card_words(fault.played[0]), ""
        )


def test_the_table_has_a_figure_for_each_column_and_one_row_for_equal_moves():
    view = hand_with("2D 3D 6D QD KD 3H 4H 9H AH 2S 5S 8S QS", (3,) * 4, "7H").view(SOUTH)
    table = why_table(view, view.choices[1:2])
    assert {row.choice for row in table.rows} == {*view.choices[1:]}
    assert [row.best for row in table.rows] == [True, False, False]
    assert all(len(row.figures) == len(table.columns) == 4 for row in table.rows)


@pytest.mark.parametrize(
    ("stake", "by"), [(THEIR_BID, WEST), (RIVALS_NIL, EAST), (OUR_BAGS, SOUTH), (OWN_NIL, SOUTH)]
)
def test_two_playouts_make_the_point_one_way_round_only(stake, by):
    starts = (
        Hand.start(deal_from("playouts", n), SOUTH).replayed(map(Move, (0, 6, 4, 0))) for n in range(30)
    )
    ends = [play_on(start, [player_named("playbook")] * 4, "") for start in starts]
    consequence = Consequence(stake, by, 0, 0)
    ends.sort(key=consequence.in_hand)
    better, other = (ends[-1], ends[0]) if stake == OWN_NIL else (ends[0], ends[-1])
    assert consequence.favours(better, other)
    assert not consequence.favours(other, better)
    assert not consequence.favours(better, better)
