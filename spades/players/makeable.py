"""The bids that can still be made, as far as a seat can see. No computer seat chooses any other."""

from spades.core.cards import HAND_SIZE, SPADES, in_suit
from spades.core.moves import NIL, Bid
from spades.core.view import View
from spades.players.deduction import sure_spades


def makeable_bids(view: View) -> list[Bid]:
    """The legal bids that some lie of the cards would make. If there is none, the lowest number."""
    if view.rules.team_bidding:
        # A count binds nobody, and a team's bid is never over 13.
        return [*view.choices]
    numbers = [bid for bid in view.choices if bid != NIL]
    nil = [NIL] if NIL in view.choices and not nil_is_doomed(view) else []
    room = _most_tricks(view) - (view.partners_bid or 0)
    return nil + [bid for bid in numbers if bid <= room] or numbers[:1] or [NIL]


def nil_is_doomed(view: View) -> bool:
    """Whether a Nil would be left with a sure spade trick, even after passing its highest spades."""
    spades = in_suit(view.holding, SPADES)
    kept = spades[: -view.rules.pass_cards] if view.rules.passing == "nil" else spades
    return sure_spades(kept, view.rules.pack) > 0


def _most_tricks(view: View) -> int:
    """That can count for the side. The top spade always takes one, and only a partner's may count."""
    helped = view.partner is not None and view.tricks_count(view.partner)
    return HAND_SIZE if helped or view.rules.pack.cards[-1] in view.holding else HAND_SIZE - 1
