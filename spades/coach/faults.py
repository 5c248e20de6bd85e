"""A card beside a better one. The first contrast that fits names the kind of mistake.

Each holds one way round only, so no reason is equally true of both cards.
"""

from typing import NamedTuple

from spades.coach import kinds
from spades.core.cards import SPADES, card_words
from spades.players.expert.candidate import Candidate, short_name


class Fault(NamedTuple):
    kind: str
    harm: str
    """Ends a sentence that starts with the card played."""
    gain: str
    """Ends one that starts with the better card."""


_KEEPS_A_WINNER = Fault(kinds.BAGS, "leaves you a higher card, which may win a bag", "gets rid of it now")


def risks_own_nil(played: Candidate, better: Candidate) -> Fault | None:
    if not played.on_nil:
        return None
    if played.sure and not better.sure:
        return Fault(kinds.OWN_NIL, "takes the trick and breaks your Nil", _how_it_loses(better))
    if _goes_higher(played, better):
        return Fault(kinds.OWN_NIL, "is likelier to take the trick", _how_it_loses(better))
    if better.height > played.height:
        return Fault(kinds.OWN_NIL, "leaves you a card that’s harder to lose", "gets rid of that danger")
    return _what_is_kept(kinds.OWN_NIL, played, better)


def exposes_ace(played: Candidate, better: Candidate) -> Fault | None:
    if not played.covering:
        return None
    if played.partner_winning and better.wins and not played.wins:
        return Fault(kinds.PARTNERS_NIL, "leaves Ace winning the trick", "goes over Ace, and saves the Nil")
    if not played.has_played(played.partner) and _goes_higher(better, played):
        return Fault(kinds.PARTNERS_NIL, "gives Ace less room to duck", "is easier to stay under")
    if played.height > better.height and not played.weak:
        return Fault(kinds.PARTNERS_NIL, "could have covered Ace later", "keeps that cover")
    return _what_is_kept(kinds.PARTNERS_NIL, played, better) if played.leading else None


def spares_a_nil(played: Candidate, better: Candidate) -> Fault | None:
    if played.nil_winning and played.wins and not better.wins:
        return Fault(kinds.RIVALS_NIL, f"lets {played.winner_name} off the hook", "leaves the Nil winning")
    if (name := better.nil_to_follow) and _goes_higher(played, better):
        return Fault(kinds.RIVALS_NIL, f"is easier for {name} to duck", "keeps the pressure on the Nil")
    follows = any(played.may_hold(nil, played.suit) for nil in played.rival_nils)
    if follows and played.weak and played.height < better.height and not better.wants_tricks:
        return Fault(kinds.RIVALS_NIL, "could have trapped the Nil later", "keeps that low card")
    return None


def invites_bags(played: Candidate, better: Candidate) -> Fault | None:
    needless = not better.wants_tricks or (better.minds_bags and better.top_spades_kept >= better.need > 0)
    if not needless:
        return None
    if _goes_higher(played, better) and not played.partner_winning:
        harm = f"{'takes' if played.sure else 'risks'} a trick that your bid doesn’t need"
        return Fault(kinds.BAGS, harm, _how_it_loses(better))
    if better.height > played.height and better.risks_bags:
        return _KEEPS_A_WINNER
    return None if played.leading else _what_is_kept(kinds.BAGS, played, better)


def leads_badly(played: Candidate, better: Candidate) -> Fault | None:
    if not played.leading:
        return None
    if played.cutter and not better.cutter:
        return Fault(kinds.LEAD, f"may be cut by {played.cutter}", "runs into no known cut")
    if better.may_cut(better.partner, better.suit) and not played.may_cut(played.partner, played.suit):
        return Fault(kinds.LEAD, f"misses that Ace is out of {better.suits}", "gives Ace a chance to cut")
    if better.top and not played.top:
        return Fault(kinds.LEAD, f"can lose to a higher {played.one}", f"is the top {better.one}")
    if played.suit == SPADES != better.suit:
        return Fault(kinds.LEAD, "spends a spade that could cut later", "keeps your spades")
    if not (played.top or played.weak) and better.weak:
        return Fault(kinds.LEAD, f"offers a good card to a higher {played.one}", "risks less")
    if played.top and not better.top:
        return Fault(kinds.LEAD, "spends a winner now", "keeps it, to win the lead back later")
    if better.suit == SPADES != played.suit and better.rivals_may_hold_spades:
        return Fault(kinds.LEAD, "leaves the other spades out", "starts to pull them")
    return _what_is_kept(kinds.LEAD, played, better)


def gives_it_away(played: Candidate, better: Candidate) -> Fault | None:
    if better.wins and not played.wins:
        if not played.partner_winning:
            return _leaves_a_rival_winning(played, better)
        if rival := played.threat_to(played.trick.best):
            return Fault(kinds.LOST_TRICKS, f"leaves Ace’s card open to {rival}", _how_it_wins(better))
    elif _goes_higher(better, played) and (rival := played.threat_to(played.card)):
        return Fault(kinds.LOST_TRICKS, f"is easier for {rival} to beat", "has a better chance of holding")
    return None


def wastes_a_card(played: Candidate, better: Candidate) -> Fault | None:
    saves = f"saves the {played.name} for later"
    if played.wins and not better.wins:
        if played.partner_winning:
            return Fault(kinds.LOST_TRICKS, "is spent on a trick that Ace was winning", saves)
        if rival := played.threat_to(played.card):
            return Fault(kinds.LOST_TRICKS, f"may still be beaten by {rival}", saves)
        if played.risks_bags:
            return Fault(kinds.BAGS, "goes for a trick that could end as a bag", "stays under")
    if better.sure and _goes_higher(played, better):
        return Fault(kinds.LOST_TRICKS, "is more than the trick needs", f"wins too, and {saves}")
    if not played.wins and (played.suit == SPADES, played.height) > (better.suit == SPADES, better.height):
        return Fault(kinds.LOST_TRICKS, "gives up a stronger card for nothing", saves)
    if played.risks_bags and played.suit == better.suit and played.card < better.card:
        return _KEEPS_A_WINNER
    return None


_FAULTS = (risks_own_nil, exposes_ace, spares_a_nil, invites_bags, leads_badly, gives_it_away, wastes_a_card)


def fault_of(played: Candidate, better: Candidate) -> Fault:
    """The two cards must not be equals."""
    found = (fault for contrast in _FAULTS if (fault := contrast(played, better)))
    return next(found, None) or _what_is_kept(kinds.LOST_TRICKS, played, better)


def comparison(played: Candidate, better: Candidate) -> tuple[str, str]:
    """The kind of mistake, and two sentences."""
    kind, harm, gain = fault_of(played, better)
    return kind, f"Your {card_words(played.card)} {harm}. The {card_words(better.card)} {gain}."


def _what_is_kept(kind: str, played: Candidate, better: Candidate) -> Fault:
    """The plainest difference, for two cards that do much the same to this trick."""
    if played.suit == better.suit:
        if played.card > better.card:
            return Fault(kind, f"spends the higher {played.one}", "keeps it for later")
        return Fault(kind, f"leaves you the higher {played.one}", "uses it now, and keeps the lower")
    if better.wins and not played.wins and not played.partner_winning and better.why_win:
        return _leaves_a_rival_winning(played, better)
    if better.sure and played.partner_winning and not played.wins:
        return Fault(kind, "passes up the lead", "wins, so that you choose what comes next")
    if played.suit == SPADES:
        return Fault(kind, "spends a spade", "keeps your spades")
    if better.suit == SPADES and not played.leading:
        harm = "keeps a spade that may win a bag" if played.risks_bags else "holds a spade back"
        return Fault(kind, harm, "gets rid of it now")
    return _what_each_suit_loses(kind, played, better)


def _what_each_suit_loses(kind: str, played: Candidate, better: Candidate) -> Fault:
    if played.guards and not better.guards:
        return Fault(kind, f"was guarding your {short_name(played.held[-1])}", "keeps that guard")
    if better.opens_a_cut and not played.opens_a_cut and not played.on_nil:
        return Fault(kind, f"leaves you one {better.one} to follow with", "clears the suit for a cut")
    if played.top and not better.top:
        return Fault(kind, f"is the top {played.one}, and could win later", "keeps that winner")
    if better.top and not played.top and not played.leading:
        return Fault(kind, f"leaves you the top {better.one}, which may win later", "gets rid of it now")
    if len(played.held) > len(better.held):
        return Fault(
            kind,
            f"comes from your longer {played.suits}",
            f"gets you closer to running out of {better.suits}",
        )
    return Fault(kind, f"leaves you shorter in {played.suits}", f"keeps them, and gives up a {better.one}")


def _leaves_a_rival_winning(played: Candidate, better: Candidate) -> Fault:
    return Fault(kinds.LOST_TRICKS, f"leaves {played.winner_name} winning", _how_it_wins(better))


def _how_it_wins(better: Candidate) -> str:
    return "takes the trick" if better.sure else "goes for the trick"


def _how_it_loses(better: Candidate) -> str:
    return "is easier to beat" if better.leading or better.wins else "stays under"


def _goes_higher(play: Candidate, other: Candidate) -> bool:
    """Whether `play` leaves the trick harder to beat than `other` does."""
    if play.leading:
        return play.height > other.height and (play.suit == other.suit or (other.weak and not play.weak))
    return play.wins and (not other.wins or play.card > other.card)
