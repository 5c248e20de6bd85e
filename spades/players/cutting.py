"""What a seat says when it cuts its partner's winner, or could cut and doesn't. Both puzzle a partner."""

from spades.core.cards import SPADES, Card, suit_of
from spades.core.moves import Move
from spades.players.deduction import Knowledge


def with_cut_explained(known: Knowledge, move: Move) -> Move:
    if known.leading or known.partner is None or known.mine[known.trick.suit] or not known.winners:
        return move
    shuns_bags = move.why == "avoiding-bags"
    if move.choice not in known.winners:
        # A spade that loses is still a cut.
        deed = "I'm staying under" if suit_of(move.choice) == SPADES else "I won't cut"
        return move._replace(say=f"{deed}: {_why_not_win(known, shuns_bags)}.")
    if not known.partner_winning:
        return move
    return move._replace(say=_why_cut_partner(known, move.choice, shuns_bags))


def _why_cut_partner(known: Knowledge, card: Card, shuns_bags: bool) -> str:
    if len(known.mine[SPADES]) == len(known.legal):
        return "I have only spades left, partner."
    if known.covering:
        return "I'm cutting to save your Nil, partner."
    if known.short and not known.view.tricks_count(known.trick.winner):
        return "I'm cutting, since your tricks don't count."
    if not shuns_bags and not known.should_hold(known.trick.best):
        return "I'm cutting, since your card could be beaten."
    if known.short and not known.bid_is_in_hand_after(card):
        return "I'm cutting to take the lead, partner."
    return "I'm cutting to get rid of a spade, partner."


def _why_not_win(known: Knowledge, shuns_bags: bool) -> str:
    if known.on_nil:
        return "I'm on Nil"
    if known.partner_winning:
        return "I hope they beat you" if known.covering else "you're winning, partner"
    if known.nil_winning:
        return "their Nil is winning"
    if not all(map(known.has_played, known.rival_nils)):
        return "a win would cover their Nil"
    if known.covering:
        return "I may need spades to cover you"
    if known.view.bids_itself or (known.short and not shuns_bags):
        return "I'm saving a spade"
    if known.short:
        return "I'm wary of bags"
    if not known.view.tricks_count(known.view.seat) or not known.view.target(known.view.side):
        return "my tricks are only bags"
    return "we've made our bid" if known.need <= 0 else "we're already set"
