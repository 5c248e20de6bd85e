"""The notes that explain a hand's score: in the summary's cells, and in brief on the score sheet."""

from spades.app.text.english import count, signed
from spades.app.text.headlines import nil_name, tricks_of, whose
from spades.app.text.names import call_of
from spades.core.hand import Hand
from spades.core.moves import NIL, bid_word
from spades.core.rules import BIG_BID, BIG_BID_POINTS, POINTS_PER_TRICK, Rules
from spades.core.scoring import nil_stake
from spades.core.seats import SEAT_NAMES, SOUTH, Seat, Side

NIL_ROW, BAGS_ROW = "Nil", "Bags"


def bid_row(hand: Hand) -> str:
    return "Tricks" if hand.rules.bids_itself(hand.number) else "Bid"


def penalty_row(rules: Rules) -> str:
    return f"{rules.bag_limit} bags"


def goal(rules: Rules) -> str:
    return f"to {rules.play_to}" if rules.play_to else ""


def tally(hand: Hand, seat: Seat) -> str:
    """A seat's tricks so far, over its bid if it has one of its own."""
    bid, won = _own_bid(hand, seat), hand.table.won[seat]
    return str(won) if bid is None else f"{won}/{bid_word(bid)}"


def spoken_tally(hand: Hand, seat: Seat) -> str:
    bid = _own_bid(hand, seat)
    return (
        f"{SEAT_NAMES[seat]} {'' if bid is None else f'bid {bid_word(bid)} and '}took {hand.table.won[seat]}"
    )


def _own_bid(hand: Hand, seat: Seat) -> int | None:
    return None if call_of(hand.rules, hand.bids, hand.blind, seat) else hand.bids[seat]


def bid_note(hand: Hand, side: Side) -> str:
    score = hand.scores()[side]
    if hand.rules.solo:
        # Its four columns are narrow, and their heads give the tallies.
        return "" if hand.bids[side] is None else "made" if score.made else "set"
    note = ", ".join(filter(None, (_target(hand, side, str(score.target)), _took(hand, side))))
    # A set that costs nothing has no minus sign to show it.
    return note if score.bid_points else f"{note}: set"


def _target(hand: Hand, side: Side, bids: str) -> str:
    """What the side had to make. `bids` is how to write a plain bid."""
    score, seats = hand.scores()[side], hand.rules.sides.seats(side)
    if hand.rules.blind_target and hand.blind[seats[0]]:
        return f"Blind {score.target}"
    if score.bid_points > POINTS_PER_TRICK * score.target:
        return f"{BIG_BID} for {BIG_BID_POINTS}"
    if hand.rules.bids_itself(hand.number):
        return "" if score.made else f"board {score.target}"
    raised = score.target > sum(hand.bids[seat] or 0 for seat in seats)
    return f"board {score.target}" if raised else f"bid {bids}"


def _took(hand: Hand, side: Side) -> str:
    """Names the partner where a broken Nil's tricks don't count."""
    counted = hand.scores()[side].counted
    bidders = [seat for seat in hand.rules.sides.seats(side) if not hand.rules.is_nil(hand.bids[seat])]
    if counted == tricks_of(hand, side):
        return f"took {counted}"
    return f"{_name(bidders[0])} took {counted}" if bidders else "none counted"


def bags_note(hand: Hand, side: Side) -> str:
    rules, score = hand.rules, hand.scores()[side]
    total = hand.before.bags[side] + score.new_bags
    if not rules.bag_penalty:
        return f"{score.new_bags} extra"
    return (
        f"up to {total}" if score.penalty else f"{'' if rules.solo else 'now '}{total} of {rules.bag_limit}"
    )


def penalty_note(bags_after: int) -> str:
    return f"back to {bags_after}"


def nil_note(hand: Hand, seat: Seat) -> str:
    took = hand.table.won[seat]
    if hand.rules.solo:
        note = "broken" if took else "made"
    else:
        note = f"{_name(seat)} took {took}" if took else f"{_name(seat)} made it"
    return note + ", blind" * hand.blind[seat]


def score_sheet_notes(hand: Hand, side: Side) -> list[str]:
    """Whatever a side's points don't say for themselves."""
    rules, score, seats = hand.rules, hand.scores()[side], hand.rules.sides.seats(side)
    bids = " + ".join(bid_word(hand.bids[seat] or NIL) for seat in seats if not rules.gives_count(seat))
    took = _took(hand, side) if score.target else f"took {tricks_of(hand, side)}"
    notes = [", ".join(filter(None, (_target(hand, side, bids), took)))]
    for seat in on_nil(hand, side):
        name = nil_name(hand, seat) if rules.solo else f"{whose(seat)} {nil_name(hand, seat)}"
        notes.append(
            f"{name} {'broken' if hand.table.won[seat] else 'made'} {signed(nil_points(hand, seat))}"
        )
    if not score.made:
        notes.append(f"set {signed(score.bid_points)}" if score.bid_points else "set, no points")
    if score.penalty:
        notes.append(f"bag penalty {signed(score.penalty)}")
    if score.bags_after:
        notes.append(f"on {count(score.bags_after, 'bag')}")
    return [note.replace("Your", "your") for note in notes]


def on_nil(hand: Hand, side: Side) -> list[Seat]:
    return [seat for seat in hand.rules.sides.seats(side) if hand.rules.is_nil(hand.bids[seat])]


def nil_points(hand: Hand, seat: Seat) -> int:
    return nil_stake(hand.rules, hand.blind[seat]) * (-1 if hand.table.won[seat] else 1)


def _name(seat: Seat) -> str:
    return "you" if seat == SOUTH else SEAT_NAMES[seat]
