import pytest

from spades.coach.par import REPLAYS, par_of, replay, replays_needed, verdict
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.scoring import Standing
from spades.core.turns import play_on
from spades.players.roster import player_named
from tests.coach.hands import varied_hand


def table(*names):
    return [None, *map(player_named, names)]


CAREFUL, CARELESS = table("level:15", "playbook:classic", "expert"), table("level:3", "level:15", "level:3")


def test_a_replay_is_the_experts_real_lead_from_the_hands_own_bags():
    penalties = 0
    for number in range(12):
        hand = Hand.start(deal_from("par", number), number % 4, Standing((0, 0), (9, 0)))
        played = play_on(hand.replayed(()), [player_named("expert"), *CAREFUL[1:]], "any seed")
        (ours, theirs), (our_start, their_start) = played.standing.scores, hand.before.scores
        assert replay(hand, CAREFUL, number) == (ours - our_start) - (theirs - their_start)
        penalties += played.scores()[0].penalty < 0
    assert penalties


def test_replays_repeat_differ_by_number_and_ignore_how_the_hand_was_played():
    hand = varied_hand(0)[0]
    leads = [replay(hand, CARELESS, number) for number in range(8)]
    assert leads == [replay(hand.replayed(()), CARELESS, number) for number in range(8)]
    assert len(set(leads)) > 2


def test_only_a_careless_table_needs_many_replays():
    assert replays_needed(CAREFUL) == 1
    assert replays_needed(CARELESS) == replays_needed(table("random", "expert", "expert")) == REPLAYS >= 32


def test_par_is_the_mean_and_the_spread():
    assert par_of([41]) == (41, 0)
    assert par_of([-20, 40, 40, 40, 50, 50, 70, 130]) == (50, 39)


@pytest.mark.parametrize(
    ("result", "spread", "word"),
    [(71, 20, "above"), (70, 20, "level"), (30, 20, "level"), (29, 20, "below"), (50, 0, "level")],
)
def test_a_gap_within_the_spread_is_level(result, spread, word):
    assert verdict(result, 50, spread) == word
