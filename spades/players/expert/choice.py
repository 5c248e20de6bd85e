"""From a position to the Expert's choice."""

from spades.core.cards import Card
from spades.core.chance import Chance
from spades.core.view import View
from spades.players.expert.inputs import inputs_of
from spades.players.expert.manners import defeatist, rescues, wasteful
from spades.players.expert.net import Net, Thought
from spades.players.expert.options import option_for, options_of
from spades.players.expert.position import Position
from spades.players.expert.suits import slots_of
from spades.players.playbook import bold

_ALL_BUT_EQUAL = 1.0  # logits, which is under a point
_CLEAR_GAIN = 8.0  # points
_UNUSED = Chance.named("the Playbook never draws")


def think(net: Net, position: Position) -> Thought:
    slots = slots_of(position)
    return Thought(net, lambda: inputs_of(position, slots), options_of(position, slots))


def choose(view: View, position: Position, thought: Thought) -> int:
    choices = [option[0] for option in thought.options]
    if len(choices) == 1:
        return choices[0]
    preferences = dict(zip(choices, thought.preferences(), strict=True))
    if view.bidding:
        return max(choices, key=preferences.__getitem__)
    cards = rescues(view, choices) or _mannerly(view, choices, thought)
    best = max(cards, key=preferences.__getitem__)
    close = [card for card in cards if preferences[card] > preferences[best] - _ALL_BUT_EQUAL]
    if len(close) == 1:
        return best
    # The Playbook's card is the natural one, which a partner can read.
    natural = choices[option_for(position, thought.options, bold(view, _UNUSED).choice)]
    return natural if natural in close else best


def _mannerly(view: View, cards: list[Card], thought: Thought) -> list[Card]:
    if not (doubtful := defeatist(view, cards) or wasteful(view, cards)):
        return cards
    values = dict(zip(cards, thought.values(), strict=True))
    bar = max(values[card] for card in cards if card not in doubtful) + _CLEAR_GAIN
    return [card for card in cards if card not in doubtful or values[card] > bar]
