"""What is wrong with a card, beside a better one. The first fault that fits names the kind of mistake."""

from typing import NamedTuple

from spades.coach import kinds
from spades.coach.play import Play
from spades.core.cards import SPADES, card_words, rank_word


class Fault(NamedTuple):
    kind: str
    harm: str | None
    """Ends a sentence that starts with the card played."""


def risks_own_nil(played: Play, better: Play) -> Fault | None:
    if not played.on_nil:
        return None
    if played.sure and not better.sure:
        return Fault(kinds.OWN_NIL, "takes the trick and breaks your Nil")
    if _goes_higher(played, better):
        return Fault(kinds.OWN_NIL, "is likelier to take the trick")
    if better.height > played.height and not better.sure:
        return Fault(kinds.OWN_NIL, f"leaves you the {card_words(better.card)}, which is harder to lose")
    return Fault(kinds.OWN_NIL, None)


def exposes_ace(played: Play, better: Play) -> Fault | None:
    if not played.covering:
        return None
    if played.partner_winning and better.wins and not played.wins:
        return Fault(kinds.PARTNERS_NIL, "leaves Ace winning the trick")
    if not played.has_played(played.partner) and _goes_higher(better, played):
        return Fault(kinds.PARTNERS_NIL, "gives Ace less room to duck")
    if played.height > better.height and not played.low:
        return Fault(kinds.PARTNERS_NIL, "spends a card that could cover Ace later")
    return Fault(kinds.PARTNERS_NIL, None) if played.leading else None


def spares_a_nil(played: Play, better: Play) -> Fault | None:
    if played.nil_winning and played.wins and not better.wins:
        return Fault(kinds.RIVALS_NIL, f"lets {played.winner_name} off the hook")
    if (name := better.nil_to_follow) and _goes_higher(played, better):
        return Fault(kinds.RIVALS_NIL, f"is easier for {name} to duck")
    follows = any(played.may_hold(nil, played.suit) for nil in played.rival_nils)
    if follows and played.low and played.height < better.height and not better.wants_tricks:
        return Fault(kinds.RIVALS_NIL, "spends a low card that could trap the Nil later")
    return None


def invites_bags(played: Play, better: Play) -> Fault | None:
    needless = not better.wants_tricks or (better.minds_bags and better.sure_spades >= better.need > 0)
    if not needless:
        return None
    if _goes_higher(played, better) and not played.partner_winning:
        return Fault(kinds.BAGS, f"{'takes' if played.sure else 'risks'} a trick that your bid doesn't need")
    if better.height > played.height and better.risks_bags:
        return _keeps_a_winner(better)
    return Fault(kinds.BAGS, None)


def leads_badly(played: Play, better: Play) -> Fault | None:
    if not played.leading:
        return None
    if played.ruffer and not better.ruffer:
        return Fault(kinds.LEAD, f"may be ruffed by {played.ruffer}")
    if better.top and not played.top:
        return Fault(kinds.LEAD, f"can lose to a higher {played.one}")
    if played.suit == SPADES != better.suit:
        return Fault(kinds.LEAD, "spends a spade that could ruff later")
    if not (played.top or played.low) and better.low:
        return Fault(kinds.LEAD, f"offers a good card to a higher {played.one}")
    only_winner = list(filter(played.is_top, played.held)) == [played.card]
    if only_winner and played.out(played.suit) and not better.top:
        return Fault(kinds.LEAD, f"gives up your control of {played.suits}")
    return Fault(kinds.LEAD, _unguards(played, better))


def gives_it_away(played: Play, better: Play) -> Fault | None:
    if better.wins and not played.wins:
        if not played.partner_winning:
            return Fault(kinds.LOST_TRICKS, f"leaves {played.winner_name}'s {played.best_rank} winning")
        beatable = not played.should_hold(played.trick.best)
        return Fault(kinds.LOST_TRICKS, f"leaves Ace's {played.best_rank} open to Duke" if beatable else None)
    if _goes_higher(better, played) and not played.should_hold(played.card):
        return Fault(kinds.LOST_TRICKS, "is easier for Duke to beat")
    return None


def wastes_a_card(played: Play, better: Play) -> Fault | None:
    if played.wins and not better.wins:
        if played.partner_winning:
            return Fault(kinds.LOST_TRICKS, "is spent on a trick that Ace was winning")
        if not played.should_hold(played.card):
            return Fault(kinds.LOST_TRICKS, "may still be beaten by Duke")
        if played.risks_bags:
            return Fault(kinds.BAGS, "goes for a trick that could end as a bag")
    if better.sure and _goes_higher(played, better):
        return Fault(kinds.LOST_TRICKS, "is more than the trick needs")
    if not played.wins and (played.suit == SPADES, played.height) > (better.suit == SPADES, better.height):
        return Fault(kinds.LOST_TRICKS, "gives up a stronger card for nothing")
    if harm := _unguards(played, better):
        return Fault(kinds.LOST_TRICKS, harm)
    if played.risks_bags and played.suit == better.suit and played.card < better.card:
        return _keeps_a_winner(better)
    return None


_FAULTS = (risks_own_nil, exposes_ace, spares_a_nil, invites_bags, leads_badly, gives_it_away, wastes_a_card)


def fault_of(played: Play, better: Play) -> Fault:
    return next(
        (found for fault in _FAULTS if (found := fault(played, better))), Fault(kinds.LOST_TRICKS, None)
    )


def _unguards(played: Play, better: Play) -> str | None:
    needed = played.guards and played.suit != better.suit
    return f"is a guard that your {rank_word(played.held[-1])} needs" if needed else None


def _keeps_a_winner(better: Play) -> Fault:
    return Fault(kinds.BAGS, f"leaves you the {card_words(better.card)}, which may win a bag later")


def _goes_higher(play: Play, other: Play) -> bool:
    """Whether `play` leaves the trick harder to beat than `other` does."""
    if play.leading:
        return play.height > other.height and (play.suit == other.suit or (other.low and not play.low))
    return play.wins and (not other.wins or play.card > other.card)
