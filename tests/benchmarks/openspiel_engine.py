"""OpenSpiel's Spades as an outside player: determinized MCTS, 10 worlds of 200 simulations.

    pip install open_spiel==2.0.2
    spades arena playbook "cmd:python -m tests.benchmarks.openspiel_engine"

Its game differs from ours in three ways:
- It refuses a team bid over 13, so such a team's second bid is cut down in the model.
- It forbids some spade leads that we allow. It never makes one, and the others' are applied unchecked.
- It skips the bag penalty at a negative total. The model always starts from 0-0.
"""

import sys
from collections import Counter
from dataclasses import replace

import pyspiel

from spades.core.cards import HAND_SIZE, suit_of
from spades.core.errors import SpadesError
from spades.core.moves import Move
from spades.core.player import Player
from spades.core.rules import STANDARD
from spades.core.seats import SEATS, left_of
from spades.players.playbook import estimate
from spades.tools.engine.replies import replies

WORLDS, SIMULATIONS = 10, 200
EXPLORATION = 100
"""On the scale of its returns, which are points."""
CARDS, ACTIONS = STANDARD.pack.cards, STANDARD.pack.places
FIRST_BID_ACTION = len(CARDS)
"""The actions below it are the cards, in the order of our pack."""
GAME = pyspiel.load_game("spades")


def mcts(view, chance):
    if replace(view.rules, open_bidding=False) != STANDARD:
        raise SpadesError("OpenSpiel plays only the standard rules")
    if len(view.choices) == 1:
        return Move(view.choices[0])
    seed = int(chance.fraction() * 2**31)
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(GAME, rollouts, EXPLORATION, SIMULATIONS, 100, False, seed, False)
    visits = Counter()
    for _ in range(WORLDS):
        root = bot.mcts_search(state_of(view, sampled_deal(view, chance)))
        visits.update({child.action: child.explore_count for child in root.children})
    action = max(visits, key=visits.get)
    return Move(action - FIRST_BID_ACTION if view.bidding else CARDS[action])


def sampled_deal(view, chance):
    """Four hands as dealt that agree with all that the seat has seen."""
    table = view.table
    known = [list(view.holding) if seat == view.seat else [] for seat in SEATS]
    for trick in (*table.finished, table.trick):
        for seat, card in trick.plays():
            known[seat].append(card)
    hidden = [card for card in table.unplayed if card not in view.holding]
    while True:
        deal = [list(cards) for cards in known]
        for card in hidden:
            open_to = [seat for seat in SEATS if suit_of(card) not in table.voids[seat]]
            places = [seat for seat in open_to for _ in range(HAND_SIZE - len(deal[seat]))]
            if not places:
                break
            deal[chance.pick(places)].append(card)
        else:
            return deal
        # The suits that fewest seats can hold go first on the next try.
        hidden = sorted(chance.shuffled(hidden), key=lambda c: -sum(suit_of(c) in v for v in table.voids))


def state_of(view, deal):
    """Its first player bids and leads first. To bid, ours goes last, after a guess at each hidden bid."""
    first = left_of(view.seat) if view.bidding else view.leader
    order = [(first + place) % 4 for place in SEATS]
    state = GAME.new_initial_state()
    for cards in zip(*(deal[seat] for seat in order), strict=True):
        for card in cards:
            state.apply_action(ACTIONS[card])
    for seat in order[:3] if view.bidding else order:
        guess = max(1, int(estimate(tuple(sorted(deal[seat]))).tricks))
        bid = guess if view.bids[seat] is None else view.bids[seat]
        state.apply_action(min(FIRST_BID_ACTION + bid, max(state.legal_actions())))
    for card in view.table.played:
        state.apply_action(ACTIONS[card])
    return state


if __name__ == "__main__":
    for reply in replies(Player("openspiel", mcts), "0", sys.stdin.buffer):
        print(reply, flush=True)
