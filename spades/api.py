"""The public face of a match, kept small because every name in it is promised for good."""

from spades.core import match
from spades.core.cards import card_name, parse_card
from spades.core.errors import IllegalMoveError
from spades.core.moves import Move, parse_bid
from spades.players.roster import player_named


class Match:
    """A match to 500 in which the caller moves for all four seats. Each hand is dealt as the last one ends.

    A bid is an int, with 0 for Nil. A card is text, such as "10H".
    """

    def __init__(self, seed: str) -> None:
        self._match = match.Match.start(seed)

    @property
    def turn(self) -> int:
        """The seat to move: 0 South, 1 West, 2 North, 3 East."""
        return self._match.hand.turn

    @property
    def cards(self) -> list[str]:
        """What the seat to move holds."""
        return [card_name(card) for card in self._match.hand.holdings[self.turn]]

    @property
    def legal_moves(self) -> list[int | str]:
        return [self._written(choice) for choice in self._match.hand.view(self.turn).choices]

    @property
    def scores(self) -> tuple[int, ...]:
        """South and North's, then West and East's."""
        return self._match.hand.standing.scores

    @property
    def winner(self) -> int | None:
        """The team that has won, as an index into `scores`."""
        return self._match.winner

    def suggest(self, player: str) -> int | str:
        """The move that a computer player, such as "playbook" or "expert", would make now."""
        self._check_under_way()
        move = player_named(player).move(self._match.hand.view(self.turn), self._match.seed)
        return self._written(move.choice)

    def move(self, move: int | str) -> None:
        """Raises MalformedMoveError or IllegalMoveError, and then leaves the match as it was."""
        self._check_under_way()
        hand = self._match.hand
        moved = self._match.with_hand(hand.after(Move(parse_bid(move) if hand.bidding else parse_card(move))))
        self._match = moved.next_hand() if moved.hand.over and moved.winner is None else moved

    def _check_under_way(self) -> None:
        if self.winner is not None:
            raise IllegalMoveError("the match is over")

    def _written(self, choice: int) -> int | str:
        return choice if self._match.hand.bidding else card_name(choice)
