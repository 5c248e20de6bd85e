"""How a hand or a match turned out, in the words that the table would use."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from spades.app.text.english import figure, listing
from spades.app.text.names import times
from spades.core.cards import HAND_SIZE
from spades.core.hand import Hand
from spades.core.rules import Rules
from spades.core.scoring import Ending, ending_at
from spades.core.seats import SEAT_NAMES, SEATS, SOUTH, US, Seat, Side


def hand_headline(hand: Hand) -> str:
    """The one thing that mattered most. Good news never hides a set."""
    scores = hand.scores()
    for side in hand.rules.sides.all if hand.rules.boston_wins else [US]:
        if tricks_of(hand, side) == HAND_SIZE:
            return f"{_who(hand.rules, side)} took all {HAND_SIZE}"
    if nils := _nil_bidders(hand, [US]):
        line, failed = _our_nils(hand, nils), any(hand.table.won[seat] for seat in nils)
        return line if scores[US].made else f"{line}, {'and' if failed else 'but'} we were set"
    return next(_headlines(hand))


def _our_nils(hand: Hand, nils: Sequence[Seat]) -> str:
    made = [seat for seat in nils if not hand.table.won[seat]]
    if len(nils) == 1:
        return _nil_line(hand, nils[0])
    if len(made) == 1:
        return "One Nil made, one broken"
    return "We made both Nils" if made else "Both our Nils were broken"


def _nil_line(hand: Hand, seat: Seat) -> str:
    if hand.table.won[seat]:
        return f"{whose(seat)} {nil_name(hand, seat)} was broken"
    return f"{SEAT_NAMES[seat]} made {nil_name(hand, seat)}"


def _headlines(hand: Hand) -> Iterator[str]:
    rules, scores = hand.rules, hand.scores()
    we, rivals = _who(rules, US), rules.sides.others(US)
    beaten = [side for side in rivals if not scores[side].made]
    if not scores[US].made:
        yield "Both teams were set" if beaten and not rules.solo else f"{we} were set"
    if scores[US].penalty:
        yield "Your bags caught up with you" if rules.solo else "Our bags caught up with us"
    if nils := _nil_bidders(hand, rivals):
        broken = [seat for seat in nils if hand.table.won[seat]]
        if len(nils) == 1:
            yield _nil_line(hand, nils[0])
        elif len(broken) in (0, len(nils)):
            names = listing([SEAT_NAMES[seat] for seat in nils])
            yield f"{names} {'missed' if broken else 'made'} their Nils"
        yield f"{_nil_line(hand, broken[0])}, but not {whose(next(it for it in nils if it not in broken))}"
    if beaten:
        yield f"{_were(rules, beaten)} set" if rules.solo else "We set them"
    for side in rivals:
        if scores[side].penalty:
            yield f"Bags caught up with {SEAT_NAMES[side] if rules.solo else 'them'}"
    if rules.bids_itself(hand.number):
        yield f"{we} took {tricks_of(hand, US)} of the {HAND_SIZE}"
    own = "your" if rules.solo else "our"
    yield f"{we} made {own} bid" if scores[US].new_bags else f"Right on {own} bid"


def outlook(hand: Hand) -> str | None:
    """After a hand that doesn't end the match: that it would have but for a tie, or that a set soon will."""
    rules, sets = hand.rules, hand.standing.sets
    if hand.ending:
        return None
    if ending_at(replace(rules, tie_plays_on=False), hand.standing, hand.number):
        return "The top score is tied, so the match plays on."
    beaten = [side for side, score in enumerate(hand.scores()) if not score.made]
    if rules.lose_on_sets == "never":
        return None
    if not (at_risk := [side for side in beaten if sets[side] == rules.sets_to_lose - 1]):
        return None
    when = "next hand too" if rules.lose_on_sets == "two-running" else "again"
    if len(at_risk) > 1:
        return f"Whoever is set {when} loses the match."
    they = _who(rules, at_risk[0]).lower()
    return f"If {they}’re set {when}, {they} lose the match."


def match_headline(rules: Rules, winner: Side) -> str:
    if winner == US:
        return "You win!"
    names = [SEAT_NAMES[seat] for seat in rules.sides.seats(winner)]
    return f"{listing(names)} {'wins' if rules.solo else 'win'}"


def why_it_ended(hand: Hand, ending: Ending) -> str:
    rules, scores = hand.rules, hand.standing.scores
    if ending.cause == "boston":
        return f"{_who(rules, ending.winner)} ran a Boston: all {HAND_SIZE} tricks."
    if ending.cause == "sets":
        out = [side for side, sets in enumerate(hand.standing.sets) if sets >= rules.sets_to_lose]
        often = "two hands in a row" if rules.lose_on_sets == "two-running" else times(rules.sets_to_lose)
        if len(out) == 1:
            return f"{_were(rules, out)} set {often}."
        cause = f"Both teams were set {often}, so the score decides."
    elif ending.cause == "lose-at":
        lowest = scores.index(min(scores))
        limit = figure(rules.lose_at or 0)
        cause = f"{_who(rules, lowest)} fell to {figure(scores[lowest])}, and {limit} ends it."
    elif ending.cause == "play-to":
        there = [side for side, score in enumerate(scores) if score >= (rules.play_to or 0)]
        both = len(there) > 1 and not rules.solo
        who = "Both teams" if both else listing([_who(rules, side) for side in there])
        cause = f"{who} reached {rules.play_to}."
    else:
        cause = "That was the only hand." if hand.number == 1 else "That was the last hand."
        if hand.number > (rules.hand_limit or 0):
            cause = "That hand broke the tie."
    if scores.count(max(scores)) == 1:
        return cause
    return f"{cause} A tie goes to {'you' if ending.winner == US else SEAT_NAMES[ending.winner]}."


def tricks_of(hand: Hand, side: Side) -> int:
    return sum(hand.table.won[seat] for seat in hand.rules.sides.seats(side))


def nil_name(hand: Hand, seat: Seat) -> str:
    return "Blind Nil" if hand.blind[seat] else "Nil"


def whose(seat: Seat) -> str:
    return "Your" if seat == SOUTH else f"{SEAT_NAMES[seat]}’s"


def _nil_bidders(hand: Hand, sides: Sequence[Side]) -> list[Seat]:
    return [it for it in SEATS if hand.rules.is_nil(hand.bids[it]) and hand.rules.sides.of(it) in sides]


def _who(rules: Rules, side: Side) -> str:
    return SEAT_NAMES[side] if rules.solo else "We" if side == US else "They"


def _were(rules: Rules, sides: Sequence[Side]) -> str:
    one = rules.solo and len(sides) == 1 and sides[0] != US
    return f"{listing([_who(rules, side) for side in sides])} {'was' if one else 'were'}"
