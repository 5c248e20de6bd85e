"""Each layout fits all that South knew, and each line is true of its playouts."""

import re
from functools import cache

import pytest

from spades.coach.parting import about_the_deal, parting_trick, point_at_issue, what_happened
from spades.coach.review import review
from spades.coach.show_me import LAYOUTS, on_other_layouts, on_the_real_deal, search
from spades.coach.stakes import BIDS, NILS
from spades.core.cards import SPADES, SUIT_WORDS, card_words, suit_of
from spades.core.chance import Chance
from spades.core.moves import BID, PLAY
from spades.core.rules import STANDARD
from spades.core.seats import SEAT_NAMES, SOUTH
from spades.core.turns import play_on
from spades.players.roster import player_named
from tests.coach.hands import varied_hand, with_hidden_cards_shuffled


@cache
def cases():
    """Mistakes under varied rules. Each has its hand, its table's care, and playouts of several deals."""
    found = []
    for hand, care in map(varied_hand, range(36)):
        for decision in review(hand, care)[:2]:
            tries = [on_the_real_deal(hand, decision), next(on_other_layouts(hand, decision, care, 1))]
            found.append((hand, care, decision, tries))
    return found


def before(hand, decision):
    return hand.replayed(hand.moves[: decision.index])


def each_pair():
    return [(decision, pair) for _, _, decision, tries in cases() for pair in tries]


def test_both_playouts_start_from_what_south_knew_and_differ_first_in_the_move():
    for hand, care, decision, (real, other) in cases():
        assert real.played.deal == hand.deal
        for pair in real, other:
            assert pair.start.deal == pair.played.deal == pair.better.deal
            assert pair.start.view(SOUTH, care) == before(hand, decision).view(SOUTH, care)
            for playout, choices in zip(pair[1:], (decision.played, decision.better), strict=True):
                assert playout.over
                assert playout.moves[: len(pair.start.moves)] == pair.start.moves
                made = playout.moves[len(pair.start.moves) :][: len(choices)]
                assert tuple(move.choice for move in made) == choices
    assert sum(other.played.deal != hand.deal for hand, _, _, (_, other) in cases()) > len(cases()) / 2


def test_the_other_layouts_owe_nothing_to_the_hidden_cards():
    compared = 0
    for hand, care, decision, (_, other) in cases():
        position = before(hand, decision)
        if (
            compared < 4
            and position.phase == PLAY
            and hand.rules.bids == STANDARD.bids
            and not any(hand.passed)
        ):
            twin = with_hidden_cards_shuffled(position, Chance.named("twin", decision.index))
            twin = play_on(twin, [player_named("playbook")] * 4, "")
            assert next(on_other_layouts(twin, decision, care, 1)) == other
            compared += twin.deal != hand.deal
    assert compared >= 3


def test_on_the_real_deal_secret_bids_stay_as_they_were():
    bids = [
        (hand, tries[0])
        for hand, _, decision, tries in cases()
        if before(hand, decision).phase == BID and not hand.rules.open_bidding
    ]
    assert bids
    for hand, real in bids:
        assert real.played.bids == hand.bids
        assert real.better.bids[1:] == hand.bids[1:]


def test_the_real_deal_comes_first_and_the_line_about_the_deal_is_true():
    said = set()
    for hand, care, decision, (real, _) in cases():
        found, line = search(hand, decision, care, 0), about_the_deal(real, decision, found_another=True)
        assert found in (real, None)
        assert (line == "This is the real deal.") == bool(found)
        played, better = (worth(each) for each in real[1:])
        if "another reason" in line:
            assert better > played
            assert not decision.consequence.favours(real.better, real.played)
        assert ("do better" in line, "just as well" in line) == (played > better, played == better)
        if not found:
            assert f"none of {LAYOUTS} other" in about_the_deal(real, decision, found_another=False)
        assert "real deal" not in about_the_deal(real, decision, found_another=True, real=False)
        said.add(line)
    assert len(said) >= 3


def worth(hand):
    ours, *theirs = (score.worth(hand.rules) for score in hand.scores())
    return round(ours - sum(theirs) / len(theirs), 6)


def test_each_line_is_true_of_its_playout():
    kinds = set()
    for decision, pair in each_pair():
        point = point_at_issue(pair, decision)
        trick = parting_trick(pair, point) or 13
        for hand in pair.played, pair.better:
            deed, ending = what_happened(hand, trick, point).removesuffix(".").split(". ")
            deed, _, effect = deed.partition(", which ")
            kinds.add(effect and check_effect(effect, hand, trick))
            check_deed(deed, hand.table.finished[trick - 1])
            kinds.add(check_ending(ending, hand, trick))
    assert kinds >= {"safe", "breaks", "made", "set", "bag", "reach", "a bag"}


def check_deed(deed, trick):
    who, cut, card = re.fullmatch(r"(\w+) (?:wins? the trick|cuts? the (\w+)) with the (.+)", deed).groups()
    assert (who, card) == (SEAT_NAMES[trick.winner], card_words(trick.best))
    assert cut == (SUIT_WORDS[trick.suit] if suit_of(trick.best) == SPADES != trick.suit else None)


def check_effect(effect, hand, trick):
    def need(side, tricks):
        position = hand.replayed(hand.moves[: len(hand.moves) - 4 * (13 - tricks)])
        return position.view(SOUTH).need(side)

    winner = hand.table.finished[trick - 1].winner
    if effect == "is a bag":
        on_nil = hand.rules.is_nil(hand.bids[winner]) and not hand.rules.failed_nil_counts
        assert on_nil or need(hand.rules.sides.of(winner), trick) < 0
        return "a bag"
    whose = re.fullmatch(r"puts (\w+)(?:’s)? bid out of reach", effect)[1]
    side = side_named(whose)
    assert need(side, trick - 1) == need(side, trick) == 13 - trick + 1
    return "reach"


def side_named(name):
    return 0 if name.startswith("you") else 1 if name.startswith("the") else SEAT_NAMES.index(name)


def check_ending(ending, hand, trick):
    """Returns which kind of ending it is."""
    if nil := re.search(r"(your|\w+’s) Nil", ending, re.IGNORECASE):
        seat = SOUTH if nil[1].lower() == "your" else SEAT_NAMES.index(nil[1][:-2])
        won = [number for number, it in enumerate(hand.table.finished, 1) if it.winner == seat]
        assert hand.rules.is_nil(hand.bids[seat])
        kind = re.search("safe|breaks|broken", ending)[0]
        assert won[:1] == {"safe": [], "breaks": [trick]}.get(kind, [*map(int, re.findall(r"\d+", ending))])
        return kind
    pattern = (
        r"In the end (\w+|your side) takes? (\d+) tricks?(?: for a bid of (\d+))?(?:: |, with |, a )(.+)"
    )
    who, tricks, bid, rest = re.fullmatch(pattern, ending).groups()
    score = hand.scores()[side_named(who)]
    assert (int(tricks), int(bid or score.target)) == (score.counted, score.target)
    if rest in ("made", "set"):
        assert score.made == (rest == "made")
        return rest
    first, second, *more = rest.split()
    if second.startswith("bag"):
        assert score.new_bags == (0 if first == "no" else int(first))
        return "bag"
    assert score.points == {"gain": 1, "loss": -1}[first] * int(more[0])
    return "points"


def test_they_part_where_what_is_at_stake_changes_hands():
    checked = set()
    for decision, pair in each_pair():
        consequence, position = point_at_issue(pair, decision), pair.start
        if not consequence or position.phase != PLAY or not pair.make_the_point(decision):
            continue
        trick = parting_trick(pair, consequence)
        if consequence.stake in NILS:
            firsts = [[it.winner for it in hand.table.finished] for hand in pair[1:]]
            assert [it.index(consequence.seat) + 1 for it in firsts if consequence.seat in it] == [trick]
        elif consequence.stake in BIDS:
            sides, view = pair.played.rules.sides, position.view(SOUTH)
            counts = [
                [
                    sides.of(it.winner) == sides.of(consequence.seat) and view.tricks_count(it.winner)
                    for it in hand.table.finished
                ]
                for hand in pair[1:]
            ]
            leads = [sum(counts[0][:after]) - sum(counts[1][:after]) for after in range(trick - 1, 14)]
            assert leads[0] == 0
            assert all(lead * leads[1] > 0 for lead in leads[1:])
        assert trick is None or trick > len(position.table.finished)
        checked.add(consequence.stake)
    assert checked & {*NILS}
    assert checked & {*BIDS}


@pytest.mark.parametrize("stake", ["our-bid", "our-bags"])
def test_two_bids_part_where_one_is_set_or_takes_a_bag_that_the_other_does_not(stake):
    pairs = [
        (decision, pair)
        for decision, pair in each_pair()
        if decision.consequence
        and (decision.consequence.stake, pair.start.phase) == (stake, BID)
        and pair.make_the_point(decision)
    ]
    assert pairs
    for decision, pair in pairs:
        trick, hand = parting_trick(pair, decision.consequence), pair.played
        ours = [hand.rules.sides.of(it.winner) == 0 for it in hand.table.finished]
        if stake == "our-bid" and not any(map(hand.rules.is_nil, hand.bids)):
            assert not ours[trick - 1]
            assert sum(ours[:trick]) + 13 - trick == hand.scores()[0].target - 1
        elif stake == "our-bags":
            assert ours[trick - 1]


def test_where_the_coach_names_no_consequence_the_endings_still_show_a_difference():
    shown = [(decision._replace(consequence=None), pair) for decision, pair in each_pair() if pair.gain > 0]
    assert shown
    for decision, pair in shown:
        point = point_at_issue(pair, decision)
        played, better = (what_happened(hand, 13, point).split(". ")[1] for hand in pair[1:])
        assert played != better
