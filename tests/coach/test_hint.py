import pytest

from spades.coach.count import suit_tricks
from spades.coach.hint import hint
from spades.core.cards import SPADES, SUITS, in_suit
from spades.core.packs import STANDARD_PACK, parse_cards
from spades.core.seats import SOUTH
from spades.players.deduction import sure_spades
from spades.players.roster import player_named
from tests.coach.hands import hand_with, souths_turns

LONGEST_REASON = 240
EXPERT = player_named("expert")


def bidding_views(hands):
    return [view for _, view in souths_turns(hands) if view.bidding]


def test_a_hint_is_the_experts_move_with_a_reason_in_every_phase():
    phases = set()
    for _, view in souths_turns(70):
        hinted = hint(view)
        assert EXPERT.move(view, "").choice in hinted.choices
        assert len(hinted.choices) == (view.rules.pass_cards if view.phase == "pass" else 1)
        assert hinted.reason[0].isupper()
        assert hinted.reason.endswith(".")
        assert len(hinted.reason) <= LONGEST_REASON
        assert (hinted.suits is not None) == (hinted.spread is not None) == view.bidding
        assert not view.bidding or (len(hinted.spread), sum(hinted.spread)) == (14, pytest.approx(1))
        assert (hinted.nil_chance is not None) == (view.bidding and 0 in view.choices)
        phases.add(view.phase)
    assert phases == {"blind", "bid", "pass", "play"}


def test_a_card_that_leaves_no_choice_is_given_as_such():
    holding = "2D 3D 6D QD KD 3H 4H 5H 2C 2S 5S 8S QS"
    assert hint(hand_with(holding, (3,) * 4, "4C").view(SOUTH)).reason == "It’s your only club."
    assert "as good as each other" in hint(hand_with(holding, (3,) * 4, "9H").view(SOUTH)).reason


def test_the_count_rests_on_the_cards_alone():
    for view in bidding_views(150):
        hinted, pack = hint(view), view.rules.pack
        assert hinted.suits == hint(view._replace(care=(0.3,) * 4)).suits
        for suit in SUITS:
            assert 0 <= hinted.suits[suit] <= len(in_suit(view.holding, suit))
        assert hinted.suits[SPADES] >= sure_spades(view.holding, pack)


def test_the_suits_follow_the_cards():
    clubs, diamonds, hearts, spades = suit_tricks(
        parse_cards("2C 3C 4C 5C AD KD 7D 2H 3H 4H 2S 3S AS"), STANDARD_PACK
    )
    assert max(clubs, hearts) <= 0.1 < 1 <= min(diamonds, spades)


@pytest.mark.parametrize(
    ("spades", "sure"), [("", 0), ("KS", 0), ("AS", 1), ("KS QS", 1), ("QS JS 9S", 0), ("AS QS JS 2S", 2)]
)
def test_sure_tricks(spades, sure):
    assert sure_spades(parse_cards(f"AH KH {spades}"), STANDARD_PACK) == sure


def test_nil_has_no_chance_with_a_sure_trick():
    hand = hand_with("2C 3C 4C 5C 2D 3D 4D 2H 3H 4H 5H QS KS", (1,) * 4).replayed(())
    assert hint(hand.view(SOUTH)).nil_chance == 0
