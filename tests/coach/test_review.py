import pytest

from spades.coach import advice, calibration, hint, review
from spades.coach.kinds import LABELS
from spades.coach.praise import praise
from spades.coach.recap import turning_points
from spades.core.chance import Chance
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.house import GAME_RULES
from spades.core.moves import UNCHOSEN, Move
from spades.core.player import Player
from spades.core.scoring import Standing
from spades.core.seats import SOUTH
from spades.core.turns import play_on
from spades.players.expert.judgement import Judgement
from spades.players.roster import player_named
from tests.coach.hands import hand_with, varied_hand, with_hidden_cards_shuffled

STRONG = "KC AC QD KD AD KH AH 9S 10S JS QS KS AS"
PLAIN = "2D 3D 6D QD KD 3H 5H 9H AH 2S 5S 8S QS"


def test_shuffling_the_hidden_hands_changes_no_hint_and_no_cost():
    shuffled = compared = 0
    for number in range(40):
        (hand, care), chance = varied_hand(number), Chance.named("shuffle", number)
        if any(hand.passed) or hand.rules.bids != "free" or hand.rules.low_club_first:
            continue
        position = chance.pick([at for at in hand.positions()[:36] if at.turn == SOUTH])
        place, twin = len(position.moves), with_hidden_cards_shuffled(position, chance)
        assert hint.hint(twin.view(SOUTH, care)) == hint.hint(position.view(SOUTH, care))
        twin = play_on(twin.after(hand.moves[place]), [player_named("random")] * 4, "")
        real, other = ([d for d in review.review(h, care) if d.index <= place] for h in (hand, twin))
        assert real == other
        shuffled, compared = shuffled + (twin.deal != hand.deal), compared + len(real)
    assert shuffled > 18
    assert compared > 10


def test_following_every_hint_is_a_clean_hand():
    follower = Player(
        "follower", lambda view, _: Move(next(it for it in hint.hint(view).choices if it in view.choices))
    )
    for number in range(15):
        players = [follower, *[player_named("level:8")] * 3]
        hand = play_on(varied_hand(number)[0].replayed(()), players, "")
        assert review.review(hand, tuple(player.care for player in players)) == ()


def test_a_review_lists_souths_own_moves_costliest_first_against_the_hint():
    kinds = set()
    for hand, care in map(varied_hand, range(60)):
        decisions, positions = review.review(hand, care), hand.positions()
        costs = [decision.cost for decision in decisions if decision.cost]
        assert costs == sorted(costs, reverse=True)
        for index, played, better, cost, grade, why, kind, _, _ in decisions:
            assert positions[index].turn == SOUTH
            assert hand.moves[index].choice == played[0]
            assert played != better == hint.hint(positions[index].view(SOUTH, care)).choices
            assert cost is None or grade == ("blunder" if cost >= 25 else "mistake" if cost >= 8 else "slip")
            assert why.endswith(".")
            kinds.add(kind)
    assert len(kinds) >= 6
    assert kinds <= set(LABELS)


@pytest.mark.parametrize(
    ("holding", "bid", "kind", "words"),
    [
        (STRONG, 0, "nil-bid", "0% of the time, and costs 100 when it fails"),
        (STRONG, 1, "underbid", "more points"),
        (PLAIN, 9, "overbid", "for 9."),
        ("2C 3C 4C 5C 6C 2D 3D 4D 5D 2H 3H 4H 5H", 4, "nil-bid", "for 100 points"),
    ],
)
def test_a_wild_bid_is_named(holding, bid, kind, words):
    mistake = review.mistake_in(hand_with(holding, (1,) * 4).replayed(()).view(SOUTH), (bid,))
    assert (mistake.kind, words in mistake.why) == (kind, True)


def test_a_card_that_was_played_for_the_player_is_never_charged():
    hand, care = next(it for it in map(varied_hand, range(30)) if len(review.review(*it)) > 2)
    moves = [*hand.moves[: -len(hand.card_moves)], *(Move(it.choice, UNCHOSEN) for it in hand.card_moves)]
    assert all(it.index < len(moves) - 52 for it in review.review(hand.replayed(moves), care))


def test_praise_is_for_a_move_that_the_playbook_misses_or_a_nil_brought_home():
    players, kinds = [player_named("expert"), *[player_named("playbook")] * 3], set()
    for number in range(60):
        start = varied_hand(number)[0]
        hand = play_on(start.replayed(start.moves[: -len(start.card_moves)]), players, "")
        for index, played, why in praise(hand, (1.0,) * 4):
            view = hand.positions()[index].view(SOUTH)
            kinds.add(covered := "covered" in why)
            assert hand.moves[index].choice == played[0]
            if covered:
                assert (hand.bids[2], hand.table.won[2], hand.rules.solo) == (0, 0, False)
            else:
                assert players[1].move(view, "").choice != played[0]
    assert kinds == {True, False}


@pytest.fixture
def judging(monkeypatch):
    """Stands in for the Expert, with bids worth so much to a player, so that a test needs no weights."""

    def judging(choice, choice_for_points, values_of):
        def judge(view):
            return Judgement(Move(choice), choice_for_points, values_of(view), noise=4.0, nil_chance=0.1)

        monkeypatch.setattr(advice, "judge", judge)
        monkeypatch.setattr(calibration, "fitted", lambda row, _: float(row.endswith("share")))

    return judging


def bidding(scores=(0, 0)):
    view = hand_with(PLAIN, (1,) * 4).replayed(()).view(SOUTH)
    return view._replace(standing=Standing(scores, (0, 0)))


def test_a_cost_within_the_noise_is_no_mistake(judging):
    judging(4, 4, lambda _: {2: 5.4, 3: 6.1, 4: 10.0, 5: 11.0})
    assert [review.mistake_in(bidding(), (bid,)) for bid in (3, 4, 5)] == [None] * 3
    assert review.mistake_in(bidding(), (2,)).cost == 5


def test_no_cost_is_quoted_where_the_expert_plays_for_the_match(judging):
    judging(6, 4, lambda _: {2: -20.0, 4: 10.0, 6: -5.0})
    behind = bidding(scores=(430, 470))
    assert hint.hint(behind).reason.startswith(
        "Bidding 4 scores more on average, but 6 gives you a better shot"
    )
    assert review.mistake_in(behind, (6,)) is None
    for_points = review.mistake_in(behind, (4,))
    assert (for_points.better, for_points.cost, "the match" in for_points.why) == ((6,), None, True)


def test_a_hand_played_alone_is_judged_by_its_points_and_never_speaks_of_the_match(judging):
    judging(6, 4, lambda _: {2: -20.0, 4: 10.0, 6: -5.0})
    behind = bidding(scores=(430, 470))
    hinted = hint.hint(behind, for_match=False)
    assert (hinted.choice, "match" in hinted.reason) == (4, False)
    assert review.mistake_in(behind, (4,), for_match=False) is None
    stretched = review.mistake_in(behind, (6,), for_match=False)
    assert (stretched.cost, "match" in stretched.why) == (15, False)


def test_bids_that_make_the_same_target_cost_the_same():
    rules, faulted = GAME_RULES["tournament"], 0
    for number in range(20):
        start = Hand.start(deal_from("board", number, rules.pack), 1, rules=rules, number=2)
        view = start.replayed(map(Move, (3, 1, 3))).view(SOUTH)
        mistakes = [review.mistake_in(view, (bid,)) for bid in (1, 2, 3)]
        assert len({it and (it.cost, it.better) for it in mistakes}) == 1
        assert not mistakes[0] or mistakes[0].better[0] > 3
        faulted += bool(mistakes[0])
    assert 0 < faulted < 20


def test_a_hand_costs_its_worst_mistake_at_least_and_the_recap_agrees():
    several = 0
    for hand, care in map(varied_hand, range(40)):
        costs = [it.cost for it in review.review(hand, care) if it.cost]
        total = review.hand_cost(hand, care) or 0
        assert max(costs, default=0) <= total <= sum(costs)
        assert bool(turning_points([hand], [care])) == bool(total)
        several += len(costs) > 1
    assert several > 5


def test_any_seats_decisions_are_priced_and_a_careless_seats_cost_more():
    players = [player_named(name) for name in ("expert", "level:1", "expert", "playbook")]
    hands = [play_on(Hand.start(deal_from("seats", n), n % 4), players, "") for n in range(8)]
    care = tuple(player.care for player in players)
    south, west, north, east = (sum(review.hand_cost(it, care, seat) for it in hands) for seat in range(4))
    assert south == north == 0
    assert west > east
