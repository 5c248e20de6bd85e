import pytest

from spades.core.errors import IllegalMoveError
from spades.core.match import Match
from spades.core.moves import NIL
from spades.core.scoring import Standing
from tests.core.hands import ONE_SUIT_EACH, after_bids, played_out


def ended(bids, scores=(0, 0), bags=(0, 0)):
    """A match after one hand in which South took every trick."""
    return Match("seed", (played_out(after_bids(ONE_SUIT_EACH, bids, before=Standing(scores, bags))),))


def test_the_first_lead_moves_round_the_table():
    match, leaders = Match.start("seed"), []
    for _ in range(5):
        leaders.append(match.hand.leader)
        match = match.with_hand(played_out(after_bids(match.hand.deal, (7,) * 4))).next_hand()
    assert leaders == [0, 1, 2, 3, 0]


ENDINGS = {
    "made exactly": ((12, 1, 1, 1), (0, 0), (130, -20)),
    "both set": ((7, 1, 7, 1), (0, 0), (-140, -20)),
    "Nil made": ((13, 1, NIL, 1), (0, 0), (230, -20)),
    "Nil broken": ((NIL, 1, 13, 1), (0, 0), (30, -20)),
    "four Nils": ((NIL,) * 4, (0, 0), (-87, 200)),
    "two penalties": ((1, 1, NIL, 1), (9, 0), (-78, -20)),
}


@pytest.mark.parametrize(("bids", "bags", "scores"), ENDINGS.values(), ids=ENDINGS)
def test_the_next_hand_is_dealt_after_every_kind_of_ending(bids, bags, scores):
    hand = ended(bids, bags=bags).next_hand().hand
    assert hand.before.scores == scores
    assert hand.bidding
    assert [len(holding) for holding in hand.holdings] == [13] * 4


def test_a_penalty_can_pull_a_team_back_from_500():
    assert ended((6, 1, 6, 1), scores=(400, 0), bags=(8, 0)).winner == 0
    assert ended((6, 1, 6, 1), scores=(400, 0), bags=(9, 0)).winner is None


def test_with_both_teams_past_500_the_higher_wins_and_a_tie_is_the_players():
    assert ended((12, NIL, 1, NIL), scores=(400, 331)).winner == 1
    assert ended((12, NIL, 1, NIL), scores=(400, 330)).winner == 0


def test_no_hand_is_dealt_in_mid_hand_or_after_the_match():
    with pytest.raises(IllegalMoveError, match="still being played"):
        Match.start("seed").next_hand()
    with pytest.raises(IllegalMoveError, match="the match is over"):
        ended((12, 1, 1, 1), scores=(400, 0)).next_hand()
