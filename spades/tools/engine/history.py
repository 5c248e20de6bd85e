"""Replaying a request's cards, to refuse a history that can't have happened."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from spades.core.cards import CLUBS, HAND_SIZE, SUIT_WORDS, SUITS, Card, Cards, card_name, suit_of, without
from spades.core.errors import SpadesError
from spades.core.legal import legal_cards, why_illegal
from spades.core.moves import PLAY
from spades.core.rules import Rules
from spades.core.seats import SEATS, Seat
from spades.core.table import Table


def table_after(played: Sequence[Card], leader: Seat, seat: Seat, holding: Cards, rules: Rules) -> Table:
    """The table once `played` has been played, as seen by `seat`, which still has `holding`."""
    for card, times in Counter([*holding, *played]).items():
        if times > 1:
            raise SpadesError(f"{card_name(card)} appears twice")
    if len(played) == len(rules.pack.cards):
        raise SpadesError("the hand is over")
    table, own_turns = Table.empty(leader, rules), []
    for card in played:
        turn = table.trick.turn
        if turn == seat:
            own_turns.append((table, card))
        elif suit_of(card) in table.voids[turn]:
            raise _revoke(turn, card)
        elif suit_of(card) == CLUBS and card < _lowest_club(table, turn):
            raise SpadesError(
                f"seat {turn} held {card_name(card)}, so its first card was not its lowest club"
            )
        table = table.after(card)
    _check_own_cards(own_turns, holding)
    # A holding of the wrong size is refused as that, once the phase is known.
    if len(holding) == HAND_SIZE - len(own_turns):
        _check_hidden_cards(table, seat, holding)
    return table


def _lowest_club(table: Table, seat: Seat) -> Card:
    """The lowest that a seat which has not shown out of clubs can hold."""
    first = table.finished[0].card_of(seat) if table.rules.low_club_first and table.finished else None
    return first or 0


def _check_own_cards(turns: list[tuple[Table, Card]], holding: Cards) -> None:
    held = tuple(sorted([*holding, *(card for _, card in turns)]))
    for table, card in turns:
        legal, seat = legal_cards(held, table), table.trick.turn
        if card not in legal and table.low_clubs_due:
            why = why_illegal(PLAY, card, held, legal, table)
            raise SpadesError(f"seat {seat} can't have played {card_name(card)}: {why}")
        if card not in legal and table.trick.cards:
            raise _revoke(seat, legal[0])
        if card not in legal:
            raise SpadesError(f"seat {seat} led {card_name(card)} before spades were broken")
        held = without(held, card)


def _check_hidden_cards(table: Table, seat: Seat, holding: Cards) -> None:
    """Every set of suits must fit into the hands that haven't shown out of them all."""
    hidden = Counter(suit_of(card) for card in table.unplayed if card not in holding)
    room = {
        other: table.tricks_left - (table.trick.card_of(other) is not None)
        for other in SEATS
        if other != seat
    }
    for suits in (some for size in range(1, len(SUITS) + 1) for some in combinations(SUITS, size)):
        places = sum(cards for other, cards in room.items() if not table.voids[other].issuperset(suits))
        if sum(hidden[suit] for suit in suits) > places:
            names = " and ".join(SUIT_WORDS[suit] for suit in suits)
            raise SpadesError(f"a revoke: the seats that may still hold {names} have no room for them all")


def _revoke(seat: Seat, held: Card) -> SpadesError:
    suit = SUIT_WORDS[suit_of(held)]
    return SpadesError(f"a revoke: seat {seat} did not follow suit in {suit} while holding {card_name(held)}")
