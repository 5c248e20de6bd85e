"""What the hand is about, in two or three sentences. It is worked out afresh from each position."""

from spades.coach.count import Source, sources_named
from spades.coach.dangers import worst_danger
from spades.coach.words import cards_named, counted, listed, sentence
from spades.core.cards import SIDE_SUITS, SPADES, SUITS, Cards, card_words
from spades.core.moves import PLAY
from spades.core.seats import SEAT_NAMES, Seat
from spades.core.view import View
from spades.players.deduction import Knowledge, bags_are_free

_MOST_SENTENCES, _MOST_CHANCES = 3, 3
_TIGHT = 1
"""With no more tricks than this to spare on the table, a set is worth playing for."""
_NEAR = 2
"""A set that needs no more tricks than this is worth playing for too."""


def plan(view: View) -> tuple[str, ...]:
    """It need not be South's turn."""
    if view.phase != PLAY or not view.holding:
        return ()
    known = Knowledge(view)
    clauses: list[str | None]
    if known.on_nil:
        clauses = ["you’re on Nil, so play the highest card that still loses each trick", _danger(known)]
    elif view.bids_itself:
        clauses = [
            "nobody bids in this hand, so take every trick that you can",
            _chances(known, _MOST_CHANCES),
        ]
    elif known.short:
        clauses = [_need(known), _nils(known), _chances(known, _own_share(known)), _after_the_bid(known)]
    else:
        clauses = [_no_need(known), _nils(known), _set_or_bags(known)]
    return tuple(map(sentence, filter(None, clauses)))[:_MOST_SENTENCES]


def sure_tricks(known: Knowledge) -> Cards:
    """The spades that no card can beat. One on the table may beat them only in this trick."""
    return tuple(filter(known.is_top, known.mine[SPADES]))


def _danger(known: Knowledge) -> str:
    danger = worst_danger(known.view)
    if sure_tricks(known):
        return f"no card still out beats your {card_words(sure_tricks(known)[-1])}, so expect the Nil to fail"
    if danger is None:
        return "none of your cards is a plain danger now, so keep your lowest in each suit"
    return f"your main danger is the {card_words(danger.card)}, so get rid of it at the first safe chance"


def _need(known: Knowledge) -> str:
    who = "you need" if known.partner is None else "your side needs"
    need = f"{who} every trick that is left" if known.needs_every_trick else f"{who} {known.need} more"
    sure = sure_tricks(known)
    in_hand = f", and {listed(cards_named(sure))} {'are' if len(sure) > 1 else 'is'} sure" if sure else ""
    return _broken_nil(known) + need + in_hand


def _no_need(known: Knowledge) -> str:
    view = known.view
    if view.is_nil(view.seat) and not (view.tricks_count(view.seat) and view.target(view.side)):
        return "your Nil is broken, and your tricks are now only bags"
    return _broken_nil(known) + ("your bid is made" if known.need <= 0 else "you can no longer make your bid")


def _broken_nil(known: Knowledge) -> str:
    if known.view.is_nil(known.view.seat):
        return "your Nil is broken, and "
    return "Ace’s Nil is broken, and " * (known.view.is_nil(known.partner) and not known.covering)


def _nils(known: Knowledge) -> str | None:
    if known.covering:
        return "Ace is on Nil, so lead high, and go over any card of Ace’s that is winning"
    if not known.rival_nils:
        return None
    name = SEAT_NAMES[known.rival_nils[0]]
    advice = (
        "attack it only with tricks that you can spare" if known.short else f"lead low, and stay under {name}"
    )
    return f"{name} is on Nil, so {advice}"


def _own_share(known: Knowledge) -> int:
    """The tricks to find beyond the sure ones and what Ace has yet to bring."""
    view, partner = known.view, known.partner
    aces = 0 if partner is None else max(0, (view.bids[partner] or 0) - view.table.won[partner])
    unsure = known.need - len(sure_tricks(known))
    return min(max(unsure - aces, min(unsure, 1)), _MOST_CHANCES)


def _chances(known: Knowledge, wanted: int) -> str | None:
    if wanted <= 0:
        return None
    sources = _sources_left(known)[:wanted]
    if not sources:
        return (
            "you have no likely winner"
            + " besides" * bool(sure_tricks(known))
            + ", so keep your highest cards"
        )
    other = "other " * bool(sure_tricks(known))
    return f"your best {other}{'chances are' if len(sources) > 1 else 'chance is'} {sources_named(sources)}"


def _sources_left(known: Knowledge) -> list[Source]:
    """Tricks that are likely but not sure, the likeliest first."""
    sources, unsure = [], [card for card in known.mine[SPADES] if not known.is_top(card)]
    for suit in SUITS:
        if not any(known.may_cut(rival, suit) for rival in known.rivals):
            for round_, card in enumerate(reversed(known.mine[suit][-2:] if suit != SPADES else unsure[-1:])):
                above = known.above(card)
                if above + round_ <= 1 and above < len(known.mine[suit]):
                    sources.append(Source(1 - 0.4 * above - 0.2 * round_, card))
    spare = len([card for card in unsure if card not in [it.card for it in sources]])
    short_suits = [suit for suit in SIDE_SUITS if len(known.mine[suit]) < min(2, len(known.out(suit)))]
    cuts = [Source(0.85 - 0.3 * len(known.mine[suit]), cut=suit) for suit in short_suits]
    long_spades = [Source(0.7)] * (len(known.mine[SPADES]) - (len(known.out(SPADES)) + 2) // 2 + 1)
    sources += sorted(cuts + long_spades, key=lambda it: -it.worth)[:spare]
    return sorted(sources, key=lambda it: -it.worth)


def _after_the_bid(known: Knowledge) -> str | None:
    rules = known.view.rules
    needs = (known.view.need(side) for side in rules.sides.all)
    spare = known.tricks_left - sum(need for need in needs if 0 < need <= known.tricks_left)
    if spare <= _TIGHT and _nearest_to_a_set(known) is not None:
        room = "only 1 trick" if spare == 1 else "no trick"
        return f"the bids leave {room} spare, so keep winning, and play for a set"
    if bags_are_free(known.view):
        return "bags cost you nothing here, so take any extra tricks too"
    if spare <= 0:
        return "lose one trick, and you are set"
    return f"the bids leave {counted(spare, 'trick')} spare, so stop at yours and avoid bags"


def _set_or_bags(known: Knowledge) -> str:
    rival = _nearest_to_a_set(known)
    if rival is not None and (tricks := known.tricks_left - known.need_of(rival) + 1) <= _NEAR:
        if known.partner is None:
            return f"{SEAT_NAMES[rival]} is set by losing {counted(tricks, 'more trick')}, so play for that"
        return f"they are set if they lose {counted(tricks, 'more trick')}, so play for that"
    if bags_are_free(known.view):
        return "bags cost you nothing here, so take what you can"
    if known.covering:
        return "the Nil matters more than a few bags"
    if known.need > 0 and known.view.tricks_count(known.view.seat):
        return "duck where you can, and leave the rivals the bags"
    return "any more tricks are bags, so duck, and get rid of high cards when they can’t win"


def _nearest_to_a_set(known: Knowledge) -> Seat | None:
    return max(filter(known.is_short, known.rivals), key=known.need_of, default=None)
