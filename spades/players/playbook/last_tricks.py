"""Two guards for the end of a hand, when a card kept matters more than the trick in front of it."""

from spades.core.cards import Card, Cards, beats, suit_of
from spades.players.playbook.attacking import best_bait, nil_is_winning
from spades.players.playbook.discards import most_dangerous
from spades.players.playbook.ducking import avoid_bags
from spades.players.playbook.score import only_their_nil_can_save_us
from spades.players.playbook.situation import Situation

_LAST_CHANCES = 4  # tricks left


def last_chance_at_a_nil(situation: Situation) -> bool:
    """A rival's Nil is all but home, and the seat can go after it: its bid is safe, or no use."""
    if not situation.rival_nils or situation.tricks_left > _LAST_CHANCES:
        return False
    if only_their_nil_can_save_us(situation):
        return True
    must_follow = (
        situation.may_hold(nil, suit_of(it)) for nil in situation.rival_nils for it in situation.legal
    )
    if situation.leading and not any(must_follow):
        return False
    if situation.last and nil_is_winning(situation):
        # The ordinary attack leaves it so, whatever that risks.
        return False
    sets_them = situation.bold and situation.rivals_need == situation.tricks_left
    return not (situation.covering or sets_them) and bool(_safe_for_the_bid(situation))


def trap_the_nil(situation: Situation) -> Card:
    """Stays under a Nil that may yet take this trick. Otherwise it spends a high card, and keeps its bait."""
    cards = situation.legal if only_their_nil_can_save_us(situation) else _safe_for_the_bid(situation)
    if situation.leading:
        return best_bait(situation, cards)
    if situation.nil_winning or _nil_may_go_over(situation):
        cards = tuple(card for card in cards if not beats(card, situation.trick.best)) or cards[:1]
    return cards[-1] if situation.following else most_dangerous(situation, cards)


def dodge_the_penalty(situation: Situation) -> Card:
    card, safe = avoid_bags(situation), _safe_for_the_bid(situation)
    return card if card in safe else safe[0]


def _safe_for_the_bid(situation: Situation) -> Cards:
    return (
        tuple(filter(situation.bid_is_in_hand_after, situation.legal)) if situation.short else situation.legal
    )


def _nil_may_go_over(situation: Situation) -> bool:
    best, led = situation.trick.best, situation.trick.suit
    waiting = (nil for nil in situation.rival_nils if not situation.has_played(nil))
    return suit_of(best) == led and any(
        max(situation.could_hold(nil, led), default=0) > best for nil in waiting
    )
