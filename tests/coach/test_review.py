import pytest

from spades.coach import advice, hint, review
from spades.coach.kinds import LABELS
from spades.core.cards import suit_of
from spades.core.chance import Chance
from spades.core.hand import Hand
from spades.core.house import rules_from
from spades.core.moves import Move
from spades.core.packs import parse_card
from spades.core.player import Player
from spades.core.scoring import Standing
from spades.core.seats import SOUTH
from spades.core.turns import play_on
from spades.players.expert.judgement import Judgement, judge
from spades.players.roster import player_named
from tests.coach.hands import hand_with, varied_hand

STRONG = "KC AC QD KD AD KH AH 9S 10S JS QS KS AS"
PLAIN = "2D 3D 6D QD KD 3H 5H 9H AH 2S 5S 8S QS"


def with_hidden_cards_shuffled(position, chance):
    """Another deal with the same moves so far: unseen cards change seats, where no shown void forbids it."""
    hidden = [list(holding) for holding in position.holdings]
    for _ in range(60):
        one, other = chance.shuffled((1, 2, 3))[:2]
        if hidden[one] and hidden[other]:
            given, taken = chance.pick(hidden[one]), chance.pick(hidden[other])
            if (
                suit_of(given) not in position.table.voids[other]
                and suit_of(taken) not in position.table.voids[one]
            ):
                hidden[one][hidden[one].index(given)], hidden[other][hidden[other].index(taken)] = (
                    taken,
                    given,
                )
    deal = tuple(
        tuple(sorted({*dealt} - {*held} | {*now}))
        for dealt, held, now in zip(position.deal, position.holdings, hidden, strict=True)
    )
    return Hand.start(deal, position.leader, position.before, position.rules).replayed(position.moves)


def test_shuffling_the_hidden_hands_changes_no_hint_and_no_cost():
    shuffled = compared = 0
    for number in range(40):
        (hand, care), chance = varied_hand(number), Chance.named("shuffle", number)
        position = chance.pick([at for at in hand.positions()[:36] if at.turn == SOUTH])
        place, twin = len(position.moves), with_hidden_cards_shuffled(position, chance)
        assert hint.hint(twin.view(SOUTH, care)) == hint.hint(position.view(SOUTH, care))
        twin = play_on(twin.after(hand.moves[place]), [player_named("random")] * 4, "")
        real, other = ([d for d in review.review(h, care) if d.index <= place] for h in (hand, twin))
        assert real == other
        shuffled, compared = shuffled + (twin.deal != hand.deal), compared + len(real)
    assert shuffled > 35
    assert compared > 20


def test_following_every_hint_is_a_clean_hand():
    follower = Player("follower", lambda view, _: Move(hint.hint(view).choice))
    for number in range(15):
        players = [follower, *[player_named("level:8")] * 3]
        hand = play_on(varied_hand(number)[0].replayed(()), players, "")
        assert review.review(hand, tuple(player.care for player in players)) == []


def test_a_review_lists_souths_own_moves_costliest_first_against_the_hint():
    kinds = set()
    for hand, care in map(varied_hand, range(60)):
        decisions, positions = review.review(hand, care), hand.positions()
        costs = [decision.cost or 0 for decision in decisions]
        assert costs == sorted(costs, reverse=True)
        for index, played, better, cost, why, kind in decisions:
            view = positions[index].view(SOUTH, care)
            judged = judge(view)
            assert positions[index].turn == SOUTH
            assert hand.moves[index].choice == played != better == hint.hint(view).choice
            assert (cost is None) == ("no cost" in why)
            assert (
                cost is None
                or round(judged.noise) <= cost <= judged.values[better] - judged.values[played] + 0.5
            )
            assert why.endswith(".")
            assert why.count(". ") <= 1
            kinds.add(kind)
    assert len(kinds) >= 6
    assert kinds <= set(LABELS)


@pytest.mark.parametrize(
    ("holding", "bid", "kind", "words"),
    [
        (STRONG, 0, "nil-bid", "Nil had a chance of 0%, and failing costs 100."),
        (STRONG, 1, "underbid", "only a bag"),
        (PLAIN, 9, "overbid", "one trick short"),
        ("2C 3C 4C 5C 6C 2D 3D 4D 5D 2H 3H 4H 5H", 4, "nil-bid", "No spades"),
    ],
)
def test_a_wild_bid_is_named(holding, bid, kind, words):
    mistake = review.mistake_in(hand_with(holding, (1,) * 4).replayed(()).view(SOUTH), bid, 0)
    assert (mistake.kind, words in mistake.why) == (kind, True)


def test_letting_aces_nil_fall_is_explained():
    view = hand_with(PLAIN, (4, 3, 0, 3), "2H 7H 4H").view(SOUTH)
    assert review.explain_card(view, parse_card("3H"), parse_card("9H")) == (
        "partners-nil",
        "Ace is on Nil and winning: beat the 7. Your 3 of hearts leaves Ace winning the trick.",
    )


def test_a_reason_that_fits_both_cards_is_left_out():
    view = hand_with(PLAIN, (4, 3, 3, 3), "2C AC 4C").view(SOUTH)
    assert review.explain_card(view, parse_card("QD"), parse_card("2D")) == (
        "lost-tricks",
        "Your queen of diamonds gives up a stronger card for nothing.",
    )


@pytest.fixture
def judging(monkeypatch):
    """Stands in for the Expert, with bids worth so much to a player, so that a test needs no weights."""

    def judging(choice, blind_choice, values_of):
        def judge(view):
            values = {bid: value / advice.BID_SHARE for bid, value in values_of(view).items()}
            return Judgement(Move(choice), blind_choice, values, noise=4.0, nil_chance=0.1)

        for module in (advice, hint, review):
            monkeypatch.setattr(module, "judge", judge)

    return judging


def bidding(scores=(0, 0)):
    view = hand_with(PLAIN, (1,) * 4).replayed(()).view(SOUTH)
    return view._replace(standing=Standing(scores, (0, 0)))


def test_a_cost_within_the_noise_is_no_mistake(judging):
    judging(4, 4, lambda _: {2: 5.4, 3: 6.1, 4: 10.0, 5: 11.0})
    assert [review.mistake_in(bidding(), bid, 0) for bid in (3, 4, 5)] == [None] * 3
    assert review.mistake_in(bidding(), 2, 0).cost == 5


def test_no_cost_is_quoted_where_the_expert_plays_for_the_match(judging):
    judging(6, 4, lambda _: {2: -20.0, 4: 10.0, 6: -5.0})
    behind = bidding(scores=(430, 470))
    assert hint.hint(behind).reason == "4 for points, but 6 to win the match"
    assert review.mistake_in(behind, 6, 0) is None
    for bid in (2, 4):
        mistake = review.mistake_in(behind, bid, 0)
        assert (mistake.better, mistake.cost, "to win the match" in mistake.why) == (6, None, True)


def test_the_match_is_no_excuse_at_its_start(judging):
    judging(6, 4, lambda _: {2: -20.0, 4: 10.0, 6: -5.0})
    assert "match" not in hint.hint(bidding()).reason
    assert review.mistake_in(bidding(), 4, 0) is None
    assert review.mistake_in(bidding(), 2, 0).cost == 15


def test_a_short_match_charges_nothing_for_bags_that_it_may_never_count(judging):
    judging(4, 4, lambda view: {3: -19.0 if view.rules.bag_penalty else -9.0, 4: 0.0})
    short = bidding().under(rules_from({"play-to": "four-hands"}))
    nearly_full = short._replace(standing=Standing((0, 0), (8, 0)))
    assert [review.mistake_in(view, 3, 0).cost for view in (bidding(), short, nearly_full)] == [19, 9, 19]
