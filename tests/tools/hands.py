"""Seeded hands under any rules and at any score."""

from random import Random

from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.scoring import Standing
from spades.core.turns import play_on
from spades.players.roster import player_named
from tests.core.rules import any_rules


def careless_hand(seed, player="random"):
    """Played to its end."""
    draw = Random(f"careless {seed}")
    rules = any_rules(draw)
    sides, goal = rules.sides.all, rules.play_to or 200
    lowest = max(-190, (rules.lose_at or -200) + 1)
    scores = tuple(draw.randrange(draw.choice((lowest, max(lowest, goal - 100))), goal) for _ in sides)
    bags = tuple(draw.randrange(rules.bag_limit if rules.bag_penalty else 1) for _ in sides)
    sets = tuple(draw.randrange(1 if rules.lose_on_sets == "never" else rules.sets_to_lose) for _ in range(2))
    number = draw.randint(1, rules.hand_limit or 6)
    deal = deal_from(str(seed), number, rules.pack)
    hand = Hand.start(deal, (number - 1) % 4, Standing(scores, bags, sets), rules, number)
    return play_on(hand, [player_named(player)] * 4, "")
