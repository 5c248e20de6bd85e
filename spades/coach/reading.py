"""Read the table: what South can know for certain of the other hands, each with its evidence."""

from collections.abc import Iterator
from typing import NamedTuple

from spades.coach.words import cards_named, counted, listed, one_of
from spades.core.cards import CLUBS, SIDE_SUITS, SPADES, SUIT_WORDS, SUITS, Suit, card_words, suit_of
from spades.core.moves import NIL, PLAY
from spades.core.seats import SEAT_NAMES, Seat, in_turn_from
from spades.core.table import Table
from spades.core.view import View
from spades.players.deduction import Knowledge


class Clue(NamedTuple):
    claim: str
    evidence: str

    @property
    def text(self) -> str:
        return f"{self.claim}: {self.evidence}."


def certainties(view: View) -> tuple[Clue, ...]:
    """It need not be South's turn."""
    if view.phase != PLAY:
        return ()
    known = Knowledge(view)
    rules = (_voids, _last_of_a_suit, _spades_by_the_bid, _passed, _spades_out, _top_cards)
    return tuple(clue for rule in rules for clue in rule(known))


def others(view: View) -> tuple[Seat, ...]:
    return in_turn_from(view.seat)[1:]


def _voids(known: Knowledge) -> Iterator[Clue]:
    table = known.view.table
    for seat in others(known.view):
        if not known.tricks_left - known.has_played(seat):
            continue
        if trick := _only_spades_since(table, seat):
            yield Clue(
                f"{SEAT_NAMES[seat]} has only spades",
                f"played one on trick {trick}, when no other card could",
            )
            continue
        for suit in sorted(table.voids[seat]):
            if known.out(suit):
                yield Clue(f"{SEAT_NAMES[seat]} has no {SUIT_WORDS[suit]}", _how_shown(table, seat, suit))


def _only_spades_since(table: Table, seat: Seat) -> int | None:
    """The trick on which the seat played a spade that the rules allow only to a hand of nothing else."""
    for number, trick in enumerate((*table.finished, table.trick), 1):
        spades = [by for by, card in trick.plays() if suit_of(card) == SPADES]
        if spades and table.rules.low_club_first and number == 1:
            return number if seat in spades else None
        if spades:
            return (
                number if spades[0] == seat == trick.leader and not table.rules.lead_spades_any_time else None
            )
    return None


def _how_shown(table: Table, seat: Seat, suit: Suit) -> str:
    for number, trick in enumerate((*table.finished, table.trick), 1):
        card = trick.card_of(seat)
        if card is None or suit_of(card) == suit:
            continue
        if table.rules.low_club_first and number == 1:
            if suit == CLUBS:
                return f"played a {one_of(suit_of(card))} on trick 1"
        elif trick.suit == suit:
            deed = "cut" if suit_of(card) == SPADES else f"threw a {one_of(suit_of(card))}"
            return f"{deed} on trick {number}"
    raise AssertionError("a void is always shown by some trick")


def _last_of_a_suit(known: Knowledge) -> Iterator[Clue]:
    voids = known.view.table.voids
    for suit in SUITS:
        lacking = [seat for seat in others(known.view) if suit in voids[seat]]
        if (out := known.out(suit)) and len(lacking) == 2:
            [holder] = (seat for seat in others(known.view) if seat not in lacking)
            cards = (
                listed(cards_named(out)) if len(out) <= 2 else f"all {len(out)} {SUIT_WORDS[suit]} still out"
            )
            yield Clue(
                f"{SEAT_NAMES[holder]} has {cards}", f"{listed([SEAT_NAMES[it] for it in lacking])} have none"
            )


def _spades_by_the_bid(known: Knowledge) -> Iterator[Clue]:
    """In Whiz and Mirror a bid is the number of spades dealt, unless a pass has moved some."""
    view = known.view
    for seat in others(view) if view.rules.bids in ("whiz", "mirror") and known.out(SPADES) else ():
        bid, team = view.bids[seat], view.rules.sides.seats(view.rules.sides.of(seat))
        passed = view.rules.passing != "off" and any(map(view.is_nil, team))
        told = bid is not None and (bid != NIL or view.rules.bids == "mirror") and not view.blind[seat]
        if told and not passed and SPADES not in view.table.voids[seat]:
            played = sum(suit_of(card) == SPADES for card in view.table.played_by(seat))
            left = (bid or 0) - played
            claim = f"{SEAT_NAMES[seat]} has {counted(left, 'spade') if left else 'no spades'}"
            yield Clue(claim, f"had to bid the {bid} dealt, and has played {played}")


def _passed(known: Knowledge) -> Iterator[Clue]:
    if held := [card for card in known.view.passed if card in known.out(suit_of(card))]:
        yield Clue(f"Ace has {listed(cards_named(held))}", f"you passed {'them' if len(held) > 1 else 'it'}")


def _spades_out(known: Knowledge) -> Iterator[Clue]:
    out, mine = known.out(SPADES), known.mine[SPADES]
    played = len(known.view.rules.pack.suits[SPADES]) - len(out) - len(mine)
    have = "have" if played > 1 else "has"
    evidence = f"you hold {len(mine) or 'none'}, and {played or 'none'} {have} been played"
    claim = (
        f"{counted(len(out), 'spade')} {'are' if len(out) > 1 else 'is'} out" if out else "No spades are out"
    )
    if out and mine:
        claim += f", {known.above(mine[-1]) or 'none'} higher than your best"
    yield Clue(claim, evidence)


def _top_cards(known: Knowledge) -> Iterator[Clue]:
    """An ace needs no pointing out."""
    for suit in SIDE_SUITS:
        mine, whole = known.mine[suit], known.view.rules.pack.suits[suit]
        if mine and not known.out(suit):
            yield Clue(f"Nobody else has a {one_of(suit)}", "all the others have been played")
        elif mine and known.is_top(mine[-1]) and (higher := [card for card in whole if card > mine[-1]]):
            gone = (
                f"{listed(cards_named(higher))} has"
                if len(higher) == 1
                else f"the {len(higher)} above it have"
            )
            yield Clue(f"Your {card_words(mine[-1])} is the top {one_of(suit)} left", f"{gone} been played")
