"""Properties of whole hands at every level."""

from collections import Counter
from random import Random

import pytest

from spades.core.cards import CLUBS, SPADES, suit_of
from spades.core.errors import SpadesError
from spades.core.seats import SEATS, across_from
from spades.core.turns import care_of, play_on
from spades.players.ladder import LEVELS
from spades.players.roster import player_named
from tests.players.tables import varied_hand

HANDS = 140


def assert_bids_are_in_range(hand):
    rules = hand.rules
    if rules.bids_itself(hand.number):
        assert hand.bids == (None,) * 4
        return
    for seat, bid in enumerate(hand.bids):
        assert (0 if rules.nil_value or rules.gives_count(seat) else 1) <= bid <= 13
        # A target over 13 comes only of a bid that could be no lower, or of one made unheard.
        if rules.open_bidding and rules.bids == "free" and hand.view(seat).target(rules.sides.of(seat)) > 13:
            assert sorted(hand.bids[seat % 2 :: 2]) == [1, 13]


def assert_legal(hand):
    """The rules of play again, without the core's help."""
    leader, broken = hand.leader, False
    held = [
        # Counted, since a card may be passed there and back.
        set(Counter(hand.deal[seat] + hand.passed[across_from(seat)]) - Counter(hand.passed[seat]))
        for seat in SEATS
    ]
    for trick in hand.table.finished:
        led = suit_of(trick.cards[0])
        low_clubs = hand.rules.low_club_first and trick is hand.table.finished[0]
        assert trick.leader == leader
        if led == SPADES and not broken and not hand.rules.lead_spades_any_time:
            assert {suit_of(card) for card in held[leader]} == {SPADES}
        for seat, card in trick.plays():
            if low_clubs:
                assert card == min(held[seat]) or CLUBS not in map(suit_of, held[seat])
            else:
                assert suit_of(card) == led or led not in map(suit_of, held[seat])
            held[seat].remove(card)
            broken |= suit_of(card) == SPADES
        leader, _ = max(trick.plays(), key=lambda p: (suit_of(p[1]) == SPADES, suit_of(p[1]) == led, p[1]))
        assert trick.winner == leader


@pytest.mark.parametrize("level", LEVELS)
def test_hands_are_sound_and_as_careful_as_the_level_says(level):
    moves = []
    for number in range(HANDS):
        players = [player_named(f"level:{level}{':classic' if number % 3 == 0 else ''}")] * 4
        hand = play_on(varied_hand(f"level {level}", number), players, f"seed {number}")
        assert sorted(hand.table.played) == list(hand.rules.pack.cards)
        assert len(hand.table.finished) == sum(hand.table.won) == 13
        assert_bids_are_in_range(hand)
        assert_legal(hand)
        assert hand.replayed(hand.moves) == hand
        moves += hand.moves
    assert all((move.why is None) == (move.say is None) for move in moves)
    considered = sum(move.why is not None for move in moves) / len(moves)
    assert considered == pytest.approx(0.15 + 0.85 * (level - 1) / 14, abs=0.02)


def test_a_seed_repeats_the_careless_moves():
    start, players = varied_hand("again", 1), [player_named("level:3")] * 4
    assert play_on(start, players, "one") == play_on(start, players, "one") != play_on(start, players, "two")


@pytest.mark.parametrize("name", ["level:6", "playbook"])
def test_the_hidden_hands_change_nothing(name):
    player, draw = player_named(name), Random(1)
    hand = play_on(varied_hand("peek", 3), [player] * 4, "")
    for position, move in zip(hand.positions(), hand.moves, strict=True):
        seat = position.turn
        others = draw.sample([position.holdings[other] for other in SEATS if other != seat], 3)
        swapped = position._replace(holdings=(*others[:seat], position.holdings[seat], *others[seat:]))
        assert player.move(swapped.view(seat, care_of([player] * 4)), "") == move


@pytest.mark.parametrize("name", ["", "level:0", "level:16", "level:1:bold", "Playbook", "expert:classic"])
def test_an_unknown_player_is_refused_with_the_choices(name):
    with pytest.raises(SpadesError, match=r"is not a player: choose from random, level:1 to level:15"):
        player_named(name)
