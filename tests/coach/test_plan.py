from spades.coach.plan import plan
from spades.core.cards import SPADES, suit_of
from spades.core.seats import NORTH, SOUTH, WEST
from tests.coach.facts import Facts, seat
from tests.coach.hands import cards_in, hand_with, positions_in_play, sources_are_held
from tests.coach.phrases import matching


def free_bags(f):
    rules = f.hand.rules
    return not rules.bag_penalty or rules.hand_limit is not None


def spare(f):
    sides = [SOUTH, *f.rivals] if f.solo else [SOUTH, WEST]
    return f.left_on_table - sum(need for need in map(f.short_by, sides) if 0 < need <= f.left_on_table)


def set_by_losing(f, name, tricks):
    return f.short_by(seat(name)) > 0 and f.left_on_table - int(tricks) == f.short_by(seat(name)) - 1


def is_broken(f, whose):
    by = SOUTH if whose == "Your" else NORTH
    return whose is None or (f.bid_nil(by) and not f.on_nil(by))


def needs(f, broken, need, sure):
    cards = cards_in(f.hand, sure or "")
    safe = all(
        suit_of(card) == SPADES and f.is_top(card) and card in f.hand.holdings[SOUTH] for card in cards
    )
    return (
        is_broken(f, broken)
        and 0 < f.need == int(need or f.left_on_table)
        and safe
        and bool(cards) == bool(sure)
    )


def holds(f, card):
    return cards_in(f.hand, f"the {card}")[0] in f.hand.holdings[SOUTH]


CLAIMS = {
    "You’re on Nil, so play the highest card that still loses each trick": lambda f: f.on_nil(SOUTH),
    "No card still out beats your <card>, so expect the Nil to fail": lambda f, card: (
        holds(f, card) and f.is_top(cards_in(f.hand, f"the {card}")[0])
    ),
    "None of your cards is a plain danger now, so keep your lowest in each suit": lambda f: (
        not any(f.is_top(card) for card in f.held(SPADES, SOUTH))
    ),
    "Your main danger is the <card>, so get rid of it at the first safe chance": holds,
    "Nobody bids in this hand, so take every trick that you can": lambda f: f.hand.bids == (None,) * 4,
    "(?:(Your|Ace’s) Nil is broken, and y|Y)ou(?: need|r side needs) (?:<n> more|every trick that "
    "is left)(?:, and <text> (?:is|are) sure)?": needs,
    "Your Nil is broken, and your tricks are now only bags": lambda f: (
        f.bid_nil(SOUTH) and not f.on_nil(SOUTH) and not (f.counts(SOUTH) and f.target(SOUTH)[0])
    ),
    "(?:(Your|Ace’s) Nil is broken, and y|Y)our bid is made": lambda f, whose: (
        is_broken(f, whose) and f.need <= 0 < f.target(SOUTH)[0]
    ),
    "(?:(Your|Ace’s) Nil is broken, and y|Y)ou can no longer make your bid": lambda f, whose: (
        is_broken(f, whose) and f.need > f.left_on_table
    ),
    "Ace is on Nil, so lead high, and go over any card of Ace’s that is winning": lambda f: (
        not f.solo and f.on_nil(NORTH)
    ),
    "<seat> is on Nil, so attack it only with tricks that you can spare": lambda f, name: (
        seat(name) in f.rivals and f.on_nil(seat(name)) and f.need > 0
    ),
    r"<seat> is on Nil, so lead low, and stay under \1": lambda f, name: (
        seat(name) in f.rivals and f.on_nil(seat(name))
    ),
    "You have no likely winner(?: besides)?, so keep your highest cards": lambda f: (
        f.need > 0 or f.hand.bids == (None,) * 4
    ),
    "Your best (?:other )?chances? (?:is|are) <text>": lambda f, sources: sources_are_held(f.hand, sources),
    "The bids leave (only 1|no) trick spare, so keep winning, and play for a set": lambda f, room: (
        max(spare(f), 0) == (room != "no") and any(0 < f.short_by(it) <= f.left_on_table for it in f.rivals)
    ),
    "Bags cost you nothing here, so take (?:any extra tricks too|what you can)": free_bags,
    "Lose one trick, and you are set": lambda f: f.need == f.left_on_table,
    "The bids leave <n> tricks? spare, so stop at yours and avoid bags": lambda f, tricks: (
        spare(f) == int(tricks) and f.hand.rules.bag_penalty
    ),
    "They are set if they lose <n> more tricks?, so play for that": lambda f, tricks: (
        not f.solo and set_by_losing(f, "Duke", tricks)
    ),
    "<seat> is set by losing <n> more tricks?, so play for that": lambda f, name, tricks: (
        f.solo and set_by_losing(f, name, tricks)
    ),
    "The Nil matters more than a few bags": lambda f: f.on_nil(NORTH),
    "Any more tricks are bags, so duck, and get rid of high cards when they can’t win": lambda f: (
        (f.need <= 0 or not f.counts(SOUTH)) and f.hand.rules.bag_penalty
    ),
    "Duck where you can, and leave the rivals the bags": lambda f: (
        f.need > f.left_on_table and f.hand.rules.bag_penalty
    ),
}


def test_every_sentence_of_a_plan_is_true_and_each_comes_up():
    seen = set()
    for hand, view in positions_in_play(150, every=5):
        sentences = plan(view)
        assert 2 <= len(sentences) <= 3 or not view.holding
        for sentence in sentences:
            phrase, words = matching(CLAIMS, sentence.removesuffix("."))
            assert CLAIMS[phrase](Facts(hand, view.holding[0]), *words), (sentences, view)
            seen.add(phrase)
    assert seen == set(CLAIMS)


def test_a_plan_names_the_sure_tricks_the_likely_ones_and_when_to_stop():
    view = hand_with("4C 2D 3D 6D 7D 8D 3H 5H KH 2S 5S KS AS", (4, 2, 3, 2)).view(SOUTH)
    assert plan(view) == (
        "Your side needs 7 more, and the ace and king of spades are sure.",
        "Your best other chances are the king of hearts and a club cut.",
        "The bids leave 2 tricks spare, so stop at yours and avoid bags.",
    )
