"""Every explanation is true of its position, for every legal card and not only the Expert's."""

from itertools import permutations

from spades.coach.play import Play
from spades.coach.reasons import reason_for

from spades.coach.faults import fault_of
from spades.coach.kinds import LABELS
from spades.core.cards import card_name
from tests.coach.claims import ACTIONS, STATES, WHOLE, matching
from tests.coach.facts import Facts
from tests.coach.hands import souths_turns
from tests.coach.harms import HARMS

LONGEST_REASON = 48


def card_turns(hands):
    return ((hand, view) for hand, view in souths_turns(hands) if not view.bidding)


def described(hand, *cards):
    holding, trick = (" ".join(map(card_name, some)) for some in (hand.holdings[0], hand.table.trick.cards))
    return (
        f"{list(map(card_name, cards))} from {holding} on [{trick}], bids {hand.bids}, won {hand.table.won}"
    )


def test_every_reason_is_true_and_short_and_each_comes_up():
    seen, wrong = set(), {}
    for hand, view in card_turns(900):
        for card in view.choices:
            reason, facts = reason_for(Play(view, card)), Facts(hand, card)
            clauses = zip((STATES, ACTIONS), reason.split(": "), strict=True)
            for claims, text in clauses if ": " in reason else [(WHOLE, reason)]:
                phrase, words = matching(claims, text)
                seen.add(phrase)
                if not claims[phrase](facts, *words) or len(reason) > LONGEST_REASON:
                    wrong[phrase] = f"{reason} ({len(reason)}): {described(hand, card)}"
    assert not wrong
    assert seen == {*STATES, *ACTIONS, *WHOLE}


def test_every_fault_is_true_and_each_comes_up():
    seen, kinds, wrong = set(), set(), {}
    for hand, view in card_turns(200):
        cards = [(Play(view, card), Facts(hand, card)) for card in view.choices]
        for (played, facts), (better, better_facts) in permutations(cards, 2):
            if facts.same(better.card):
                continue
            kind, harm = fault_of(played, better)
            kinds.add(kind)
            if harm:
                phrase, words = matching(HARMS, harm)
                seen.add(phrase)
                if not HARMS[phrase](facts, better_facts, *words):
                    wrong[phrase] = f"{harm}: {described(hand, played.card, better.card)}"
    assert not wrong
    assert seen == set(HARMS)
    assert kinds == {kind for kind in LABELS if not kind.endswith("bid")}
