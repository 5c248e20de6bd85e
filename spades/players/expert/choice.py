"""From the net's preferences to the Expert's choice."""

from functools import partial

from spades.core.cards import SPADES, Card, in_suit, without
from spades.core.chance import Chance
from spades.core.moves import BID, NIL, PASS, PLAY, Bid, Move
from spades.core.view import View
from spades.players.deduction import Knowledge, sure_spades, sure_tricks_to_bid
from spades.players.ending import not_proved_worse, searchable
from spades.players.expert import expectations
from spades.players.expert.holders import holders_by
from spades.players.expert.net import Evaluation
from spades.players.expert.options import option_for
from spades.players.expert.scales import CARD_NOISE, worths_of
from spades.players.last_bid import sound_last_bids
from spades.players.makeable import makeable_bids
from spades.players.playbook import bold
from spades.players.playbook.bid_reasons import HELD_BACK
from spades.players.playbook.nil_chance import nil_chance

_ALL_BUT_EQUAL = 1.0  # logits, which is under a point
_GAINS_NEEDED = (
    (expectations.giving_up_a_needed_trick, 8.0),
    (expectations.wasting_a_winner, 8.0),
    (expectations.puzzling_a_partner, CARD_NOISE),
)
"""The points by which such a card must beat every other, to be played."""
_SAFE_NIL = 0.8
_UNUSED = Chance.named("the Playbook never draws")


def choose(view: View, evaluation: Evaluation) -> int:
    choices = [option[0] for option in evaluation.options]
    if len(choices) == 1:
        return choices[0]
    preferences = dict(zip(choices, evaluation.preferences, strict=True))
    if view.phase == PLAY:
        return _card(view, preferences, evaluation)
    if view.phase == PASS:
        choices = _freeing_a_nil(view, choices) or choices
    elif (borrowed := borrowed_bid(view, evaluation)) is not None:
        return borrowed
    elif view.phase == BID:
        choices = _bold_enough(view, makeable_bids(view))
        if evaluation.position.scored and not view.counting:
            choices = sound_last_bids(view, choices, max(choices, key=preferences.__getitem__))
    return max(choices, key=preferences.__getitem__)


def borrowed_bid(view: View, evaluation: Evaluation) -> Bid | None:
    """The Playbook's bid, in the two cases where playouts show that it beats the net's.

    The net makes too little of a pass to come, and of leaving the rivals a table total to make up.
    """
    rules = view.rules
    # Under secret bids, both partners might count on the other's help.
    may_pass = rules.passing == "nil" and rules.open_bidding
    if view.phase != BID or not (may_pass or rules.table_total):
        return None
    move = _playbooks_move(view, evaluation)
    if move.choice == NIL:
        return NIL if may_pass and nil_chance(view) >= _SAFE_NIL else None
    return move.choice if move.why == HELD_BACK.why else None


def _playbooks_move(view: View, evaluation: Evaluation) -> Move:
    """It is shown the score only if the net is."""
    if not evaluation.position.scored:
        view = view._replace(standing=view.standing._replace(scores=(0,) * len(view.standing.scores)))
    return bold(view, _UNUSED)


def _bold_enough(view: View, bids: list[Bid]) -> list[Bid]:
    least = sure_tricks_to_bid(view)
    return [bid for bid in bids if bid >= least] or bids


def _freeing_a_nil(view: View, cards: list[Card]) -> list[Card]:
    """On Nil, the cards to pass that still let the seat be rid of every sure spade trick."""
    later = view.rules.pass_cards - len(view.passed) - 1

    def frees(card: Card) -> bool:
        spades = in_suit(without(view.holding, card), SPADES)
        return not sure_spades(spades[: max(0, len(spades) - later)], view.rules.pack)

    return [*filter(frees, cards)] if view.is_nil(view.seat) else []


def _card(view: View, preferences: dict[Card, float], evaluation: Evaluation) -> Card:
    known, cards = Knowledge(view), [*preferences]
    expected = expectations.rescuing_a_nil(known, cards) or _expected(known, cards, evaluation)
    favourite = _preferred(view, expected, preferences, evaluation)
    if not searchable(view):
        return favourite
    guess = partial(holders_by, view, evaluation)
    sound = not_proved_worse(view, cards, favourite, evaluation.position.scored, guess)
    return favourite if favourite in sound else _preferred(view, sound, preferences, evaluation)


def _expected(known: Knowledge, cards: list[Card], evaluation: Evaluation) -> list[Card]:
    """Leaves out the cards that a partner would frown at, unless they gain enough."""
    for frowned_at, gain in _GAINS_NEEDED:
        if doubtful := frowned_at(known, cards):
            worths = dict(zip(cards, worths_of(known.view, evaluation), strict=True))
            bar = max(worths[card] for card in cards if card not in doubtful) + gain
            return [card for card in cards if card not in doubtful or worths[card] > bar]
    return cards


def _preferred(view: View, cards: list[Card], preferences: dict[int, float], evaluation: Evaluation) -> Card:
    best = max(cards, key=preferences.__getitem__)
    close = [card for card in cards if preferences[card] > preferences[best] - _ALL_BUT_EQUAL]
    if len(close) == 1:
        return best
    # The Playbook's card is the natural one, which a partner can read.
    options = evaluation.options
    natural = options[option_for(evaluation.position, options, _playbooks_move(view, evaluation).choice)][0]
    return natural if natural in close else best
