"""From a position to the Expert's choice."""

from spades.core.cards import beats
from spades.core.chance import Chance
from spades.core.seats import partner_of
from spades.core.view import View
from spades.players.expert.inputs import inputs_of
from spades.players.expert.net import Net, Thought
from spades.players.expert.options import option_for, options_of
from spades.players.expert.position import Position
from spades.players.expert.suits import slots_of
from spades.players.playbook import bold

# In logits. Training leaves options this close only when they are within about a quarter of a point.
_ALL_BUT_EQUAL = 1.0
_UNUSED = Chance.named("the Playbook never draws")


def think(net: Net, position: Position) -> Thought:
    slots = slots_of(position)
    return Thought(net, lambda: inputs_of(position, slots), options_of(position, slots))


def choose(view: View, position: Position, thought: Thought) -> int:
    choices = [option[0] for option in thought.options]
    if len(choices) == 1:
        return choices[0]
    preferences = dict(zip(choices, thought.preferences(), strict=True))
    candidates = _rescues(view, choices) or choices
    best = max(candidates, key=preferences.__getitem__)
    close = [choice for choice in candidates if preferences[choice] > preferences[best] - _ALL_BUT_EQUAL]
    if view.bidding or len(close) == 1:
        return best
    # The Playbook's card is the natural one, which a partner can read.
    natural = choices[option_for(position, thought.options, bold(view, _UNUSED).choice)]
    return natural if natural in close else best


def _rescues(view: View, cards: list[int]) -> list[int]:
    """The cards that save partner's Nil when nobody else can. No small gain excuses letting it fall."""
    trick, partner = view.table.trick, partner_of(view.seat)
    in_danger = len(trick.cards) == 3 and trick.winner == partner and view.nil_alive(partner)
    return [card for card in cards if beats(card, trick.best)] if in_danger else []
