"""A judge of single cards that owes nothing to the Expert: not its net, its search, nor the spotter.

It deals the unseen cards at random, and has the Playbook finish the hand after each of two cards.
"""

from random import Random
from statistics import fmean, stdev

from spades.core.cards import suit_of
from spades.core.chance import Chance
from spades.core.moves import Move
from spades.players.playbook import bold

CHANCE = Chance.named("the Playbook never draws")
CLEAR_LOSS = 5  # points
LOOKS = (4, 12, 40)
"""The deals seen at each point where a card that seems sound is let go."""


def is_blunder(hand, card):
    """Whether `card` loses clearly more than the Playbook's would, by over twice the error."""
    usual, random, losses = bold(hand.view(hand.turn), CHANCE).choice, Random(len(hand.moves)), []
    for deals in LOOKS if card != usual else ():
        while len(losses) < deals:
            dealt = redealt(hand, random)
            losses.append(margin_after(dealt, usual) - margin_after(dealt, card))
        if fmean(losses) < CLEAR_LOSS:
            return False
    return bool(losses) and fmean(losses) - 2 * stdev(losses) / len(losses) ** 0.5 > CLEAR_LOSS


def redealt(hand, random):
    """Swaps the other seats' cards about, and never gives one a suit that it has shown to lack."""
    holdings, voids = [list(cards) for cards in hand.holdings], hand.table.voids
    places = [(seat, at) for seat in range(4) if seat != hand.turn for at in range(len(holdings[seat]))]
    for _ in range(4 * len(places)):
        (one, here), (other, there) = random.choice(places), random.choice(places)
        first, second = holdings[one][here], holdings[other][there]
        if suit_of(first) not in voids[other] and suit_of(second) not in voids[one]:
            holdings[one][here], holdings[other][there] = second, first
    return hand._replace(holdings=tuple(tuple(sorted(cards)) for cards in holdings))


def margin_after(hand, card):
    side, hand = hand.turn % 2, hand.after(Move(card))
    while not hand.over:
        hand = hand.after(bold(hand.view(hand.turn), CHANCE))
    scores = hand.scores()
    return scores[side].worth(hand.rules) - scores[1 - side].worth(hand.rules)
