"""Reasons for a card that stays under the trick."""

from spades.core.cards import SPADES
from spades.players.expert.candidate import Candidate, short_name
from spades.players.expert.reasons.aims import AVOIDING_BAGS, UNDER_PARTNER, Rows, plain_effect
from spades.players.expert.reasons.winning import second_hand_low


def dodge_a_bag(play: Candidate) -> str | None:
    if not play.ducks or play.wants_tricks or play.partner_winning:
        return None
    if play.need <= 0 or not play.view.tricks_count(play.view.seat):
        return f"{play.why_lose}: duck, to dodge a bag"
    feeds = play.need_of(play.trick.winner) < play.tricks_left
    return f"{play.why_lose}: duck, to feed them bags" if feeds else None


def shed_a_high_card(play: Candidate) -> str | None:
    if play.wants_tricks or (play.weak if play.off_suit else play.lowest):
        return None
    return f"{play.why_lose}: get rid of the {play.name}"


def trust_partner(play: Candidate) -> str | None:
    if not (play.partner_winning and play.ducks):
        return None
    keeps_them = play.off_suit and play.suit != SPADES
    return "Ace is winning: " + ("save your spades" if keeps_them else "don't overtake")


def bid_is_in_hand(play: Candidate) -> str | None:
    safe = play.short and play.minds_bags and play.top_spades_kept >= play.need
    if not safe or (play.lowest and not play.ducks):
        return None
    return "Your top spades will make the bid: lose this one"


def fear_the_cut(play: Candidate) -> str | None:
    threatened = play.ducks and not play.off_suit and play.cutter and play.out(play.suit)
    return f"{play.cutter} may cut: keep your higher {play.suits}" if threatened else None


def wait_for_partner(play: Candidate) -> str | None:
    return second_hand_low(play) if play.ducks else None


def signal_a_doubleton(play: Candidate) -> str | None:
    first_of_two = len(play.held) == 2 and play.card == play.held[-1] and not play.off_suit
    heard = play.partner is not None and play.short and play.mine[SPADES]
    if not (first_of_two and heard and play.is_doubleton_without_king(play.suit)):
        return None
    return f"High then low shows Ace you had two {play.suits}"


def make_a_void(play: Candidate) -> str | None:
    useful = play.off_suit and play.wants_tricks and play.opens_a_cut
    return f"Throw your only {play.one}, to cut the next" if useful else None


def hold_back(play: Candidate) -> str | None:
    if not play.ducks:
        return None
    if play.off_suit and play.suit != SPADES:
        return "Don't cut yet: keep your spades for later"
    return f"Let this one go, and keep the {short_name(play.held[-1])}"


def discard(play: Candidate) -> str | None:
    if not play.off_suit:
        return None
    cause = "Ace is winning" if play.partner_winning else "You can't win this"
    return f"{cause}: " + (f"throw a low {play.one}" if play.low else f"let the {play.name} go")


def follow(play: Candidate) -> str:
    cause = "Ace is winning" if play.partner_winning else f"You can't beat the {play.best_name}"
    if play.looks_low and (play.lowest or (play.weak and not play.highest)):
        return f"{cause}: play low"
    if play.card == play.held[0]:
        return f"{cause}: play your lowest"
    return f"Let the {play.name} go here, and keep a lower {play.one}"


LOSING: Rows = (
    (dodge_a_bag, AVOIDING_BAGS),
    (shed_a_high_card, AVOIDING_BAGS),
    (trust_partner, UNDER_PARTNER),
    (bid_is_in_hand, plain_effect),
    (fear_the_cut, plain_effect),
    (wait_for_partner, plain_effect),
    (signal_a_doubleton, plain_effect),
    (make_a_void, plain_effect),
    (hold_back, plain_effect),
    (discard, plain_effect),
    (follow, plain_effect),
)
