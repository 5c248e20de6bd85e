"""Every explanation is true of its position, for every legal card and not only the Expert's."""

from itertools import permutations

from spades.coach.faults import fault_of
from spades.coach.kinds import LABELS
from spades.core.cards import card_name
from spades.core.moves import PLAY
from spades.players.expert.candidate import Candidate
from spades.players.expert.reasons import advice_for
from tests.coach.claims import ACTIONS, STATES, WHOLE, matching
from tests.coach.facts import Facts
from tests.coach.hands import souths_turns
from tests.coach.harms import HARMS

LONGEST_REASON = 64


def card_turns(hands):
    return ((hand, view) for hand, view in souths_turns(hands) if view.phase == PLAY)


def described(hand, *cards):
    holding, trick = (" ".join(map(card_name, some)) for some in (hand.holdings[0], hand.table.trick.cards))
    return (
        f"{list(map(card_name, cards))} from {holding} on [{trick}], bids {hand.bids}, won {hand.table.won}"
    )


def test_every_reason_is_true_and_short_and_each_comes_up():
    seen, wrong = set(), {}
    for hand, view in card_turns(900):
        for card in view.choices:
            reason, facts = advice_for(Candidate(view, card)), Facts(hand, card)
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
        cards = [(Candidate(view, card), Facts(hand, card)) for card in view.choices]
        for (played, facts), (better, better_facts) in permutations(cards, 2):
            if facts.same(better.card):
                continue
            kind, harm, gain = fault_of(played, better)
            phrase, words = matching(HARMS, harm)
            seen.add(phrase)
            kinds.add(kind)
            # No reason is equally true of both cards.
            one_way = fault_of(better, played)[1:] != (harm, gain)
            if not (HARMS[phrase](facts, better_facts, *words) and one_way):
                wrong[phrase] = f"{harm} ({one_way=}): {described(hand, played.card, better.card)}"
    assert not wrong
    assert seen == set(HARMS)
    assert kinds == {kind for kind in LABELS if not kind.endswith(("bid", "blind", "pass"))}
