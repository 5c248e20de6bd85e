"""Finished hands with any bids and tricks, made without playing them."""

from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.house import rules_from
from spades.core.legal import blind_choices
from spades.core.moves import NIL, OVER
from spades.core.order import blind_bids
from spades.core.scoring import Standing, ending_at
from tests.core.rules import any_rules


def ended(rules, bids, won, scores=None, bags=None, sets=None, blind=(), number=2):
    """`rules` may be written as in "game=solo nil=50"."""
    if isinstance(rules, str):
        rules = rules_from(dict(choice.split("=") for choice in rules.split()))
    zeros = Standing.level(rules).scores
    before = Standing(scores or zeros, bags or zeros, sets or (0, 0))
    hand = Hand.start(deal_from("ended", 1, rules.pack), 0, before, rules, number)
    gone_blind = tuple(seat in blind for seat in range(4))
    return hand._replace(phase=OVER, bids=bids, blind=gone_blind, table=hand.table._replace(won=won))


def any_ended(random):
    """Rare results come up often here."""
    rules = any_rules(random)
    sides, number = rules.sides.all, random.randint(1, rules.hand_limit or 3)
    cuts = sorted(random.choice([0, 0, 13, *range(14)]) for _ in range(3))
    won = random.sample([after - before for before, after in zip([0, *cuts], [*cuts, 13], strict=True)], 4)
    bids = [
        NIL
        if rules.nil_value and random.random() < 0.15
        else max(1, tricks - random.choice([-1, 0, 0, 1, 2]))
        for tricks in won
    ]
    if rules.team_bidding:
        teams = [max(rules.board, min(13, bids[side] + bids[side + 2])) for side in sides]
        bids = [*teams, *(random.choice([0, tricks]) for tricks in won[2:])]
    blind = {}
    for seat in (0, 1):
        if rules.blind != "off" and random.random() < 0.2:
            blind |= blind_bids(rules, seat, random.choice(blind_choices(rules)[1:]))
    bids = [blind.get(seat, bid) for seat, bid in enumerate(bids)]
    if rules.bids_itself(number):
        bids, blind = [None] * 4, ()
    scores = tuple(
        random.choice([(rules.lose_at or -200) + 10, 0, (rules.play_to or 100) - 10]) for _ in sides
    )
    bags = tuple(random.randrange(rules.bag_limit) if rules.bag_penalty else 0 for _ in sides)
    sets = (
        tuple(random.randrange(rules.sets_to_lose) for _ in sides) if rules.lose_on_sets != "never" else None
    )
    hand = ended(rules, tuple(bids), tuple(won), scores, bags, sets, blind, number)
    assert not ending_at(rules, hand.before, number - 1)
    return hand
