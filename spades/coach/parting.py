"""Where the two playouts of Show me part ways, and what happened there."""

from itertools import accumulate

from spades.coach.consequence import Consequence
from spades.coach.review import Decision
from spades.coach.show_me import LAYOUTS, Playouts
from spades.coach.stakes import (
    BAGS,
    BIDS,
    NILS,
    OUR_BAGS,
    OUR_BID,
    OWN_NIL,
    PARTNERS_NIL,
    RIVALS_NIL,
    THEIR_BAGS,
    THEIR_BID,
    Stake,
)
from spades.coach.words import counted, sentence
from spades.core.cards import HAND_SIZE, SPADES, SUIT_WORDS, card_words, suit_of
from spades.core.hand import Hand
from spades.core.moves import BID, BLIND
from spades.core.scoring import SideScore, settle
from spades.core.seats import SEAT_NAMES, SEATS, SOUTH, US, Seat, Side


def after_each_trick(hand: Hand) -> list[Hand]:
    """A finished hand as it stood after trick 1, trick 2 and so on."""
    cards = hand.card_moves
    start = hand.replayed(hand.moves[: -len(cards)])
    return [*accumulate(cards, Hand.after, initial=start)][len(SEATS) :: len(SEATS)]


def point_at_issue(playouts: Playouts, decision: Decision) -> Consequence | None:
    """The coach's consequence. Where it named none, the biggest thing that the better move changed here."""
    start, played, better = playouts
    if decision.consequence or start.phase == BLIND:
        return decision.consequence
    sides = start.rules.sides
    nils = [seat for seat in SEATS if all(it.rules.is_nil(it.bids[seat]) for it in (played, better))]
    stakes: list[tuple[Stake, Seat]] = [
        (OWN_NIL if seat == SOUTH else PARTNERS_NIL if sides.of(seat) == US else RIVALS_NIL, seat)
        for seat in nils
    ]
    stakes += [(OUR_BID if side == US else THEIR_BID, sides.seats(side)[0]) for side in sides.all]
    stakes += [(OUR_BAGS if side == US else THEIR_BAGS, sides.seats(side)[0]) for side in sides.all]
    changes = (Consequence(stake, seat, 0, 0) for stake, seat in stakes)
    return next((it for it in changes if it.favours(better, played)), None)


def parting_trick(playouts: Playouts, consequence: Consequence | None) -> int | None:
    """The trick, counted from 1, from which the two differ for good in what is at stake, if they do."""
    on_a_bid = playouts.start.phase == BID
    played, better = (
        [_measure(it, consequence, on_a_bid) for it in after_each_trick(hand)]
        for hand in (playouts.played, playouts.better)
    )
    leads = [(one > other) - (one < other) for one, other in zip(played, better, strict=True)]
    if not leads[-1]:
        return None
    trick = HAND_SIZE
    while trick > 1 and leads[trick - 2] == leads[-1]:
        trick -= 1
    return trick


def _measure(position: Hand, consequence: Consequence | None, on_a_bid: bool) -> int:
    """Two cards differ in the tricks that they win. Two bids may win the very same tricks."""
    if consequence and consequence.stake in NILS:
        return _nil_is_broken(position, consequence.seat)
    side = _side(position, consequence)
    score = _score_so_far(position, side)
    if consequence and on_a_bid:
        return _out_of_reach(position, side) if consequence.stake == OUR_BID else score.new_bags
    return score.counted if consequence and consequence.stake in BIDS else _tricks(position, side)


def what_happened(hand: Hand, trick: int, consequence: Consequence | None) -> str:
    """In one playout: who won the parting trick and how, and then how the hand ends."""
    won = hand.table.finished[trick - 1]
    who = "you" if won.winner == SOUTH else SEAT_NAMES[won.winner]
    s = "s" * (won.winner != SOUTH)
    cuts = suit_of(won.best) == SPADES != won.suit
    deed = f"cut{s} the {SUIT_WORDS[won.suit]}" if cuts else f"win{s} the trick"
    effect = _effect(hand, trick, consequence) if consequence else ""
    happened = sentence(f"{who} {deed} with the {card_words(won.best)}{effect}")
    return f"{happened} {_ending(hand, trick, consequence)}"


def _effect(hand: Hand, trick: int, consequence: Consequence) -> str:
    """What this very trick does to the bid or the bags at stake, if anything."""
    side, positions = _side(hand, consequence), after_each_trick(hand)
    now, earlier = positions[trick - 1], positions[: trick - 1][-1:]
    if consequence.stake in BIDS and _out_of_reach(now, side):
        whose = "your" if side == US else f"{SEAT_NAMES[side]}’s" if hand.rules.solo else "their"
        already = any(_out_of_reach(it, side) for it in earlier)
        return "" if already else f", which puts {whose} bid out of reach"
    bags_before = sum(_score_so_far(it, side).new_bags for it in earlier)
    is_a_bag = consequence.stake in BAGS and _score_so_far(now, side).new_bags > bags_before
    return ", which is a bag" if is_a_bag else ""


def _ending(hand: Hand, trick: int, consequence: Consequence | None) -> str:
    if consequence and consequence.stake in NILS and hand.rules.is_nil(hand.bids[consequence.seat]):
        return sentence(_fate_of_nil(hand, trick, consequence.seat))
    side = _side(hand, consequence)
    score = hand.scores()[side]
    if side == US:
        takes = "you take" if hand.rules.solo else "your side takes"
    else:
        takes = f"{SEAT_NAMES[side]} takes" if hand.rules.solo else "they take"
    taken = f"in the end {takes} {counted(score.counted, 'trick')}"
    if not hand.rules.bids_itself(hand.number):
        taken += f" for a bid of {score.target}"
    if consequence and consequence.stake in BAGS:
        return sentence(f"{taken}, with {counted(score.new_bags, 'bag') if score.new_bags else 'no bags'}")
    if consequence and consequence.stake in BIDS:
        return sentence(f"{taken}: {'made' if score.made else 'set'}")
    return sentence(
        f"{taken}, a {'loss' if score.points < 0 else 'gain'} of {counted(abs(score.points), 'point')}"
    )


def _fate_of_nil(hand: Hand, trick: int, seat: Seat) -> str:
    nil = "your Nil" if seat == SOUTH else f"{SEAT_NAMES[seat]}’s Nil"
    won = [number for number, it in enumerate(hand.table.finished, 1) if it.winner == seat]
    if not won:
        return f"{nil} is safe to the end"
    return f"that breaks {nil}" if won[0] == trick else f"{nil} is broken on trick {won[0]}"


def about_the_deal(dealt: Playouts, decision: Decision, found_another: bool, real: bool = True) -> str:
    """Which deal is shown. If it is not the hand's own, this says how that goes. Its own may be made up."""
    deal = "the real deal" if real else "the deal that was made up for this hand"
    if dealt.make_the_point(decision):
        return f"This is {deal}."
    if dealt.gain > 0:
        there = f"On {deal} your move does worse too, but for another reason."
    else:
        there = f"On {deal} your move happens to do {'better' if dealt.gain else 'just as well'}."
    if found_another:
        return f"{there} Here is another deal that fits all that you knew."
    return f"{there} It is shown here, since none of {LAYOUTS} other deals made the coach’s point either."


def _side(hand: Hand, consequence: Consequence | None) -> Side:
    return hand.rules.sides.of(consequence.seat) if consequence else US


def _tricks(position: Hand, side: Side) -> int:
    return sum(position.table.won[seat] for seat in position.rules.sides.seats(side))


def _score_so_far(position: Hand, side: Side) -> SideScore:
    terms = position.rules, position.number, position.before, position.bids, position.blind
    return settle(*terms, position.table.won).scores[side]


def _out_of_reach(position: Hand, side: Side) -> bool:
    score = _score_so_far(position, side)
    return score.target - score.counted > position.table.tricks_left


def _nil_is_broken(position: Hand, seat: Seat) -> bool:
    return position.rules.is_nil(position.bids[seat]) and position.table.won[seat] > 0
