from spades.coach.careless import cost_the_team
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.seats import NORTH, SOUTH, US
from spades.core.turns import care_of, play_on
from spades.players.roster import player_named

PLAYERS = [player_named("level:1")] * 4


def test_ace_is_blamed_only_for_a_set_that_its_own_tricks_would_have_saved_or_a_failed_nil():
    blamed = spared = 0
    for number in range(80):
        hand = play_on(Hand.start(deal_from("slips", number), number % 4), PLAYERS, "")
        score, won = hand.scores()[US], hand.table.won
        nil_failed = any(hand.bids[seat] == 0 < won[seat] for seat in (SOUTH, NORTH))
        if cost_the_team(hand, care_of(PLAYERS)):
            blamed += 1
            assert nil_failed or (not score.made and won[SOUTH] >= hand.bids[SOUTH])
            assert not cost_the_team(hand, (1.0,) * 4)
        else:
            spared += not score.made and won[NORTH] >= hand.bids[NORTH]
    assert min(blamed, spared) > 0
