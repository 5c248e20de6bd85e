"""From the net's preferences to the Expert's choice."""

from spades.core.cards import Card
from spades.core.chance import Chance
from spades.core.moves import BID, PLAY, Bid
from spades.core.view import View
from spades.players.deduction import Knowledge, sure_tricks_to_bid
from spades.players.ending import not_proved_worse, searchable
from spades.players.expert.manners import giving_up_a_needed_trick, rescuing_a_nil, wasting_a_winner
from spades.players.expert.net import Evaluation
from spades.players.expert.options import option_for
from spades.players.last_bid import sound_last_bids
from spades.players.playbook import bold

_ALL_BUT_EQUAL = 1.0  # logits, which is under a point
_CLEAR_GAIN = 8.0  # points
_UNUSED = Chance.named("the Playbook never draws")


def choose(view: View, evaluation: Evaluation) -> int:
    choices = [option[0] for option in evaluation.options]
    if len(choices) == 1:
        return choices[0]
    preferences = dict(zip(choices, evaluation.preferences(), strict=True))
    if view.phase == BID:
        choices = _bold_enough(view, choices)
        if evaluation.position.scored:
            choices = sound_last_bids(view, choices, max(choices, key=preferences.__getitem__))
    if view.phase != PLAY:
        return max(choices, key=preferences.__getitem__)
    known = Knowledge(view)
    cards = rescuing_a_nil(known, choices) or _without_suspects(known, choices, evaluation)
    favourite = _preferred(view, cards, preferences, evaluation)
    if not searchable(view):
        return favourite
    sound = not_proved_worse(view, choices, favourite, evaluation.position.scored)
    return favourite if favourite in sound else _preferred(view, sound, preferences, evaluation)


def _preferred(view: View, cards: list[Card], preferences: dict[int, float], evaluation: Evaluation) -> Card:
    best = max(cards, key=preferences.__getitem__)
    close = [card for card in cards if preferences[card] > preferences[best] - _ALL_BUT_EQUAL]
    if len(close) == 1:
        return best
    # The Playbook's card is the natural one, which a partner can read.
    options, standing = evaluation.options, view.standing
    if not evaluation.position.scored:
        view = view._replace(standing=standing._replace(scores=(0,) * len(standing.scores)))
    natural = options[option_for(evaluation.position, options, bold(view, _UNUSED).choice)][0]
    return natural if natural in close else best


def _bold_enough(view: View, bids: list[Bid]) -> list[Bid]:
    least = sure_tricks_to_bid(view)
    return [bid for bid in bids if bid >= least] or bids


def _without_suspects(known: Knowledge, cards: list[Card], evaluation: Evaluation) -> list[Card]:
    if not (doubtful := giving_up_a_needed_trick(known, cards) or wasting_a_winner(known, cards)):
        return cards
    values = dict(zip(cards, evaluation.values(), strict=True))
    bar = max(values[card] for card in cards if card not in doubtful) + _CLEAR_GAIN
    return [card for card in cards if card not in doubtful or values[card] > bar]
