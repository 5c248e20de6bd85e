"""Hands for the coach's tests. No Expert plays in them, so they stay the same whatever its weights."""

import re
from functools import cache

from spades.core.cards import SPADES, SUIT_WORDS, card_words, in_suit, suit_of
from spades.core.chance import Chance
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.house import GAME_RULES, rules_from
from spades.core.moves import PLAY, Move
from spades.core.packs import STANDARD_PACK, parse_card, parse_cards
from spades.core.random_rules import random_choices
from spades.core.rules import STANDARD
from spades.core.scoring import Standing
from spades.core.seats import SEATS, SOUTH
from spades.core.turns import care_of, play_on
from spades.players.roster import player_named

# Nils, tiny bids and hopeless ones, so that every kind of position comes up.
ODD_BIDS = (0, 0, 0, 1, 1, 2, 3, 5, 7)


@cache
def varied_hand(number):
    """A finished hand under random house rules, and the care of its table."""
    chance = Chance.named("coach", number)
    rules = chance.pick(
        [STANDARD, chance.pick([*GAME_RULES.values()]), rules_from(random_choices(chance.fraction))]
    )
    scores = tuple(chance.pick(range(-150, rules.play_to or 300)) for _ in rules.sides.all)
    bags = tuple(chance.pick(range(rules.bag_limit if rules.bag_penalty else 1)) for _ in rules.sides.all)
    players = [player_named(chance.pick(["playbook", "level:10", "level:3"])) for _ in SEATS]
    deal, before = deal_from("coach", number, rules.pack), Standing(scores, bags)
    hand = Hand.start(deal, number % 4, before, rules, min(number % 4 + 1, rules.hand_limit or 4))
    while number % 3 and hand.bidding:
        bid, allowed = chance.pick(ODD_BIDS), hand.view(hand.turn).choices
        hand = hand.after(Move(bid if bid in allowed else allowed[0]))
    return play_on(hand, players, "coach"), care_of([None, *players[1:]])


def souths_turns(hands):
    """The whole hand, and South's view of it, at each of South's turns in so many hands."""
    for hand, care in map(varied_hand, range(hands)):
        yield from ((at, at.view(SOUTH, care)) for at in hand.positions() if at.turn == SOUTH)


def hand_with(south, bids, cards=""):
    """A hand at South's turn in the first trick, after `cards`. The other cards lie anywhere."""
    played, south = list(map(parse_card, cards.split())), parse_cards(south)
    rest, leader = [card for card in STANDARD_PACK.cards if card not in (*south, *played)], -len(played) % 4
    deal = [
        south,
        *([*played[seat - leader : seat - leader + 1]] if seat >= leader > 0 else [] for seat in SEATS[1:]),
    ]
    for holding in deal[1:]:
        holding += [rest.pop() for _ in range(13 - len(holding))]
    hand = Hand.start(tuple(tuple(sorted(holding)) for holding in deal), leader)
    return hand.replayed(map(Move, [*(bids[leader:] + bids[:leader]), *played]))


def positions_in_play(hands, every):
    """On anybody's turn: the whole hand, and South's view of it."""
    for hand, care in map(varied_hand, range(hands)):
        yield from ((at, at.view(SOUTH, care)) for at in hand.positions()[::every] if at.phase == PLAY)


def cards_in(hand, text):
    """Those that words such as "the ace and king of spades" name, ascending."""
    names = [
        f"{rank} of {suit}"
        for ranks, suit in re.findall(r"the ((?:\w+, )*(?:\w+ and )?\w+) of (\w+)", text)
        for rank in re.split(", | and ", ranks)
    ]
    names += re.findall(r"\w+ joker\b", text.replace("both jokers", "big joker, little joker"))
    cards = [card for card in hand.rules.pack.cards if card_words(card) in names]
    assert len(cards) == len(names), text
    return cards


def side_aces_in(text):
    return 2 * ("two side aces" in text) + 3 * ("three side aces" in text)


def sources_are_held(hand, text):
    """Whether South holds the cards named, with a spade more for each cut and each long spade."""
    holding, cards = hand.holdings[SOUTH], cards_in(hand, text)
    cuts = [SUIT_WORDS.index(f"{suit}s") for suit in re.findall(r"a (\w+) cut", text)]
    long_spades = sum(int(count) if count.isdigit() else 1 for count in re.findall(r"(\w+) long spade", text))
    small_spades = [card for card in in_suit(holding, SPADES) if card not in cards]
    short = all(len(in_suit(holding, suit)) <= 2 for suit in cuts)
    aces = sum(card_words(card).startswith("ace") and suit_of(card) != SPADES for card in holding)
    return (
        side_aces_in(text) <= aces
        and {*cards} <= {*holding}
        and short
        and len(cuts) + long_spades <= len(small_spades)
    )


def with_hidden_cards_shuffled(position, chance):
    """Another deal with the same moves so far: unseen cards change seats, where no shown void forbids it."""
    hidden = [list(holding) for holding in position.holdings]
    for _ in range(60):
        one, other = chance.shuffled((1, 2, 3))[:2]
        if hidden[one] and hidden[other]:
            given, taken = chance.pick(hidden[one]), chance.pick(hidden[other])
            if (
                suit_of(given) not in position.table.voids[other]
                and suit_of(taken) not in position.table.voids[one]
            ):
                hidden[one][hidden[one].index(given)], hidden[other][hidden[other].index(taken)] = (
                    taken,
                    given,
                )
    deal = tuple(
        tuple(sorted({*dealt} - {*held} | {*now}))
        for dealt, held, now in zip(position.deal, position.holdings, hidden, strict=True)
    )
    return Hand.start(deal, position.leader, position.before, position.rules, position.number).replayed(
        position.moves
    )
