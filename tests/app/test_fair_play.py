"""Nobody peeks, and nothing is rigged: shown through the page's own entry point."""

import json
import re
from random import Random

import pytest

from spades.core.cards import card_name, suit_of
from spades.core.packs import parse_card
from tests.app.visit import Visit, at_level, match_key

LEVELS = [1, 8, 15, 16]


def with_hidden_cards_shuffled(visit, keeper, random, pinned=None):
    """The stored match, with the unplayed cards of the other three seats dealt again among them."""
    hand = visit.saved("ladder").hand
    holdings = [list(holding) for holding in hand.holdings]
    others = [seat for seat in range(4) if seat != keeper]
    for _ in range(60):
        one, two = random.sample(others, 2)
        i, j = random.randrange(len(holdings[one])), random.randrange(len(holdings[two]))
        if pinned in (holdings[one][i], holdings[two][j]):
            continue
        # A swap must not give a seat a suit that it has shown out of.
        if suit_of(holdings[two][j]) not in hand.table.voids[one] and (
            suit_of(holdings[one][i]) not in hand.table.voids[two]
        ):
            holdings[one][i], holdings[two][j] = holdings[two][j], holdings[one][i]
    saved = json.loads(visit.stored[match_key(visit.stored)])
    saved["hands"][-1]["deal"] = [
        " ".join(card_name(card) for card in (*holding, *(set(dealt) - set(held))))
        for holding, dealt, held in zip(holdings, hand.deal, hand.holdings, strict=True)
    ]
    return visit.stored | {match_key(visit.stored): json.dumps(saved)}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seat", [1, 2, 3])
def test_a_bid_does_not_depend_on_the_hidden_hands(level, seat):
    for seed in range(6):
        visit = at_level(level, str(seed))
        shuffled = with_hidden_cards_shuffled(visit, seat, Random(seed))
        bids = [
            Visit(stored).do("bid", bid=3)["sitting"]["table"]["seats"][seat]["bid"]
            for stored in (visit.stored, shuffled)
        ]
        assert shuffled != visit.stored
        assert bids[0] == bids[1]


@pytest.mark.parametrize("level", LEVELS)
def test_a_card_does_not_depend_on_the_hidden_hands(level):
    """South plays the same card in both worlds. The next seat keeps its cards, and must reply alike."""
    compared = set()
    for seed in range(90):
        random, visit = Random(seed), at_level(level, str(seed))
        visit.moves(1 + random.randrange(9))
        card, stored = random.choice(visit.sitting["turn"]["cards"]), visit.stored
        after = visit.saved("ladder").hand.table.after(parse_card(card))
        if (seat := after.trick.turn) == 0:
            continue
        worlds = (stored, with_hidden_cards_shuffled(visit, seat, random, pinned=parse_card(card)))
        if card not in (Visit(worlds[1]).sitting or {"turn": {"cards": []}})["turn"]["cards"]:
            continue
        replies = [first_reply(Visit(world).do("play", card=card)) for world in worlds]
        assert replies[0] == replies[1]
        compared.add((seed, seat))
    assert len(compared) >= 30
    assert {seat for _, seat in compared} == {1, 2, 3}


def first_reply(reply):
    cards = [step["table"]["trick"]["plays"][-1] for step in reply["steps"] if step["event"] == "card"]
    return cards[1]


def test_hints_do_not_depend_on_the_hidden_hands():
    for seed in range(12):
        visit = at_level(8, str(seed))
        visit.moves(seed)
        shuffled = with_hidden_cards_shuffled(visit, 0, Random(seed))
        assert visit.ask("hint") == Visit(shuffled).ask("hint")


def test_no_hidden_card_or_bid_is_sent_to_the_page():
    visit = at_level(15, shouts="everyone")
    visit.finish_hand()
    visit.do("next")
    tables = [step["table"] for step in visit.reply["steps"]] + [visit.sitting["table"]]
    assert visit.saved("ladder").hand.bids.count(None) == 1
    assert {seat["bid"] for table in tables for seat in table["seats"]} == {None}
    while visit.sitting["turn"]:
        hidden = {card_name(card) for holding in visit.saved("ladder").hand.holdings[1:] for card in holding}
        sent = json.dumps(visit.reply | {"store": None})
        assert set(re.findall(r'"(\w+)"', sent)).isdisjoint(hidden)
        visit.move()


def test_deals_do_not_depend_on_the_level_or_the_score():
    def deals_and_scores(level, player):
        visit = at_level(level, "same")
        for _ in range(2):
            visit.finish_hand(player)
            visit.do("next")
        hands = visit.saved("ladder").match.hands
        return [hand.deal for hand in hands], hands[-1].before.scores

    deals, scores = zip(deals_and_scores(1, "playbook"), deals_and_scores(15, "random"), strict=True)
    assert deals[0] == deals[1]
    assert scores[0] != scores[1]


def test_without_a_seed_the_deal_comes_from_the_pages_entropy():
    dealt = [Visit().do("start", level=1, entropy=bits * 32)["sitting"]["table"]["dealt"] for bits in "001"]
    assert dealt[0] == dealt[1] != dealt[2]
