import pytest

from spades.coach.skill import HANDS_WEIGHED, card_loss, hands_to_settle, rating
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.turns import care_of, play_on
from spades.players.roster import player_named


def rating_of(name):
    players = [player_named(name), *[player_named("level:8")] * 3]
    played = (play_on(Hand.start(deal_from("skill", n), n % 4), players, "") for n in range(HANDS_WEIGHED))
    return rating(card_loss(hand, care_of([None, *players[1:]])) for hand in played)


@pytest.mark.parametrize("level", [3, 13])
def test_a_level_is_rated_near_itself(level):
    # Three times the rating's own noise, so that new weights pass and a wrong scale doesn't.
    assert abs(rating_of(f"level:{level}") - level) < 4.5


def test_a_new_player_is_a_beginner_and_only_the_latest_hands_count():
    flawless, careless = [(0, 90)] * HANDS_WEIGHED, [(90, 90)] * HANDS_WEIGHED
    assert rating([]) == rating(flawless + careless) == 1
    assert rating(careless + flawless) == 16
    assert 1 < rating(flawless[:1]) < rating(flawless[:2]) < 16


def test_the_rating_settles_after_twenty_hands_in_which_a_card_mattered():
    assert hands_to_settle([]) == 20
    assert hands_to_settle([(5, 90), (0, 0)]) == 19
    assert hands_to_settle([(5, 90)] * 20) == hands_to_settle([(5, 90)] * 50) == 0
