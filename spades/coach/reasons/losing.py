"""Reasons for a card that stays under the trick."""

from spades.coach.play import Play
from spades.coach.reasons.winning import second_hand_low
from spades.core.cards import SPADES, rank_word


def dodge_a_bag(play: Play) -> str | None:
    if not play.ducks or play.wants_tricks or play.partner_winning:
        return None
    if play.need <= 0 or not play.view.tricks_count(play.view.seat):
        return f"{play.why_lose}: duck, to dodge a bag"
    return f"{play.why_lose}: duck, to feed them bags" if play.rivals_need < play.tricks_left else None


def shed_a_high_card(play: Play) -> str | None:
    if play.wants_tricks or (play.low if play.off_suit else play.lowest):
        return None
    return f"{play.why_lose}: shed the {play.rank} safely"


def trust_ace(play: Play) -> str | None:
    if not (play.partner_winning and play.ducks):
        return None
    if play.off_suit:
        return "Ace is winning: save your spades"
    return f"Ace's {play.best_rank} is winning: don't overtake"


def bid_is_in_hand(play: Play) -> str | None:
    safe = play.short and play.minds_bags and play.sure_spades >= play.need
    if not safe or (play.lowest and not play.ducks):
        return None
    return "Your top spades will make the bid: lose this one"


def fear_the_ruff(play: Play) -> str | None:
    threat = play.ducks and not (play.last or play.off_suit) and play.may_ruff(play.left, play.suit)
    return f"Duke may ruff: save your high {play.suits}" if threat and play.out(play.suit) else None


def signal_a_doubleton(play: Play) -> str | None:
    first_of_two = len(play.held) == 2 and play.card == play.held[-1] and not play.off_suit
    if not (first_of_two and play.short and play.mine[SPADES] and play.is_doubleton_without_king(play.suit)):
        return None
    return f"High then low shows Ace you had two {play.suits}"


def make_a_void(play: Play) -> str | None:
    side = play.off_suit and play.suit != SPADES and play.out(play.suit)
    if not (side and play.wants_tricks and play.mine[SPADES]) or len(play.held) > 1:
        return None
    return f"Throw your last {play.one}, to ruff the next"


def hold_back(play: Play) -> str | None:
    if not play.ducks:
        return None
    if play.off_suit:
        return "Don't ruff yet: keep your spades for later"
    return f"Let this one go, and keep the {rank_word(play.held[-1])}"


def discard(play: Play) -> str | None:
    if not play.off_suit:
        return None
    cause = "Ace is winning" if play.partner_winning else "You can't win this"
    if play.low:
        return f"{cause}: throw a low {play.one}"
    return f"{cause}: let the {play.rank} go"


def follow(play: Play) -> str:
    if not (play.lowest or (play.low and not play.highest)):
        return f"Shed the {play.rank} here, and keep a lower {play.one}"
    return (
        "Ace is winning" if play.partner_winning else f"You can't beat the {play.best_rank}"
    ) + ": play low"


def wait_for_ace(play: Play) -> str | None:
    return second_hand_low(play) if play.ducks else None


LOSING = (
    dodge_a_bag,
    shed_a_high_card,
    trust_ace,
    bid_is_in_hand,
    fear_the_ruff,
    wait_for_ace,
    signal_a_doubleton,
    make_a_void,
    hold_back,
    discard,
    follow,
)
