"""Each certainty is held to the real deal, and no line depends on the hidden cards."""

import re

from spades.coach.likely import likelihoods
from spades.coach.plan import plan
from spades.coach.reading import certainties
from spades.core.cards import SPADES, SUIT_WORDS, card_words, suit_of
from spades.core.chance import Chance
from spades.core.moves import PLAY, Move
from spades.core.packs import parse_card
from spades.core.seats import EAST, NORTH, SOUTH, WEST
from spades.players.expert.holders import holders
from tests.coach.facts import seat, suit_named
from tests.coach.hands import cards_in, hand_with, positions_in_play, varied_hand, with_hidden_cards_shuffled
from tests.coach.phrases import matching


def held(hand, suit, *seats):
    return sorted(card for each in seats for card in hand.holdings[each] if suit_of(card) == suit)


def out(hand, suit):
    return held(hand, suit, WEST, NORTH, EAST)


def gone(hand, suit):
    return [card for card in hand.table.played if suit_of(card) == suit]


def number(word):
    return 0 if word in ("no", "No", "none") else int(word)


def played_on(hand, name, trick):
    """The suit that a seat played to a trick, and the suit that was due."""
    played = (*hand.table.finished, hand.table.trick)[int(trick) - 1]
    due = 0 if hand.rules.low_club_first and trick == "1" else played.suit
    return suit_of(played.card_of(seat(name))), due


def showed_out(hand, name, suit, thrown, trick):
    lacks = not held(hand, suit_named(suit), seat(name))
    return lacks and played_on(hand, name, trick) == (suit_named(f"{thrown}s"), suit_named(suit))


def spades_are_out(hand, count, higher, mine, played):
    own = held(hand, SPADES, SOUTH)
    counts = (len(out(hand, SPADES)), len(own), len(gone(hand, SPADES)))
    over = higher is None or number(higher) == sum(card > own[-1] for card in out(hand, SPADES))
    return counts == (number(count), number(mine), number(played)) and over


def is_top(hand, card, suit, fallen):
    [own], suit = cards_in(hand, f"the {card}"), suit_named(f"{suit}s")
    higher = [it for it in hand.rules.pack.suits[suit] if it > own]
    named = fallen == f"the {len(higher)} above it" or cards_in(hand, fallen) == higher
    return own == held(hand, suit, SOUTH)[-1] and {*higher} <= {*gone(hand, suit)} and named


def has_the_rest(hand, name, cards, one, other):
    whole = re.fullmatch(r"all (\d+) (\w+) still out", cards)
    suit = suit_named(whole[2]) if whole else suit_of(cards_in(hand, cards)[0])
    named = int(whole[1]) == len(out(hand, suit)) if whole else cards_in(hand, cards) == out(hand, suit)
    return named and not held(hand, suit, seat(one), seat(other)) and held(hand, suit, seat(name))


CERTAINTIES = {
    "<seat> has no <suit>: (?:threw|played) a <suit> on trick <n>.": showed_out,
    "<seat> has no <suit>: cut on trick <n>.": lambda hand, name, suit, trick: showed_out(
        hand, name, suit, "spade", trick
    ),
    "<seat> has only spades: played one on trick <n>, when no other card could.": lambda hand, name, trick: (
        held(hand, SPADES, seat(name)) == [*hand.holdings[seat(name)]]
        and played_on(hand, name, trick)[0] == SPADES
    ),
    "<seat> has <text>: <seat> and <seat> have none.": has_the_rest,
    r"<seat> has (no|\d+) spades?: had to bid the <n> dealt, "
    r"and has played <n>.": lambda hand, name, left, bid, played: (
        len(held(hand, SPADES, seat(name))) == number(left) == int(bid) - int(played)
        and hand.bids[seat(name)] == int(bid)
    ),
    "Ace has <text>: you passed (?:it|them).": lambda hand, cards: (
        {*cards_in(hand, cards)} <= {*hand.holdings[NORTH]} & {*hand.passed[SOUTH]}
    ),
    r"(\w+) spades? (?:is|are) out(?:, (\w+) higher than your best)?: you hold (\w+), "
    r"and (\w+) ha\w+ been played.": spades_are_out,
    "Nobody else has a <suit>: all the others have been played.": lambda hand, suit: (
        not out(hand, suit_named(f"{suit}s"))
    ),
    "Your <card> is the top <suit> left: <text> ha(?:s|ve) been played.": is_top,
}


def with_only_spades_in_the_west():
    hand = hand_with("2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC", (3,) * 4)
    return hand.replayed(()).start(hand.deal, WEST).replayed(map(Move, (13, 1, 1, 1, parse_card("2S"))))


def test_every_certainty_is_true_of_the_real_deal_and_each_comes_up():
    seen = set()
    for hand in (*(at for at, _ in positions_in_play(120, every=3)), with_only_spades_in_the_west()):
        for clue in certainties(hand.view(SOUTH)):
            phrase, words = matching(CERTAINTIES, clue.text)
            assert CERTAINTIES[phrase](hand, *words), (clue.text, hand.holdings)
            seen.add(phrase)
    assert seen == set(CERTAINTIES)


EVIDENCE = {
    "<seat> has no <suit>": lambda hand, by, card, name, suit: (
        seat(name) != by and suit == SUIT_WORDS[suit_of(card)] and not held(hand, suit_of(card), seat(name))
    ),
    r"(bid|counted) <n>, and has won (\w+)": lambda hand, by, card, verb, bid, won: (
        (hand.bids[by], hand.table.won[by], hand.rules.team_bidding)
        == (int(bid), number(won), verb == "counted")
    ),
    "<seat> bid Nil": lambda hand, by, card, name: (
        seat(name) != by and hand.rules.is_nil(hand.bids[seat(name)])
    ),
    "won trick <n> with the <card>": lambda hand, by, card, trick, best: (
        (won := hand.table.finished[int(trick) - 1]).winner == by and card_words(won.best) == best
    ),
    "a guess from the bids and the play so far": lambda *_: True,
}


def test_a_likelihood_is_the_experts_guess_with_true_evidence_and_mostly_right():
    right = []
    for hand, view in positions_in_play(40, every=7):
        for claim, evidence in likelihoods(view):
            name, words, percent = re.fullmatch(r"(\w+) probably has the (.+) \((\d+)%\)", claim).groups()
            [card], by = cards_in(hand, f"the {words}"), seat(name)
            assert 55 <= int(percent) == min(99, round(100 * holders(view)[card][by]))
            phrase, blanks = matching(EVIDENCE, evidence)
            assert EVIDENCE[phrase](hand, by, card, *blanks), (claim, evidence)
            right.append(card in hand.holdings[by])
    assert len(right) > 100
    assert sum(right) > 0.55 * len(right)


def test_changing_the_hidden_cards_changes_no_line():
    changed = 0
    for number_ in range(60):
        (hand, care), chance = varied_hand(number_), Chance.named("hidden", number_)
        if not any(hand.passed) and hand.rules.bids == "free" and not hand.rules.low_club_first:
            position = chance.pick([at for at in hand.positions()[:40] if at.phase == PLAY])
            twin = with_hidden_cards_shuffled(position, chance)
            for read in (certainties, likelihoods, plan):
                assert read(twin.view(SOUTH, care)) == read(position.view(SOUTH, care))
            changed += twin.deal != position.deal
    assert changed > 25
