"""The public face of a match, kept small because every name in it is promised for good."""

from collections.abc import Mapping
from os import urandom

from spades.core import match
from spades.core.cards import card_name
from spades.core.errors import IllegalMoveError, SpadesError
from spades.core.house import rules_from
from spades.core.moves import Move, parse_choice, written
from spades.core.view import View
from spades.players.roster import player_named


class Match:
    """A match in which the caller moves for all four seats. Each hand is dealt as the last one ends.

    A bid is an int, with 0 for Nil, and so are a count and a blind target. Any other move is text: a card
    such as "10H", or "blind" or "look".
    A seed always gives the same deals; without one they are fresh. `rules` takes the house rules' names.

    >>> Match("doc", rules={"game": "solo", "nil": "50"}).scores
    (0, 0, 0, 0)
    """

    def __init__(self, seed: str | None = None, rules: Mapping[str, object] | None = None) -> None:
        if rules is not None and not isinstance(rules, Mapping):
            raise SpadesError(f'rules must be a mapping such as {{"game": "solo"}}, not {rules!r:.40}')
        self._match = match.Match.start(urandom(16).hex() if seed is None else seed, rules_from(rules or {}))

    @property
    def turn(self) -> int:
        """The seat to move: 0 South, 1 West, 2 North, 3 East."""
        return self._match.hand.turn

    @property
    def phase(self) -> str:
        """What the move is for: "blind", "bid", "pass" or "play". Once the match is won, "over".

        >>> match = Match("doc", rules={"blind": "nil-any-time"})
        >>> match.phase, match.cards, match.legal_moves
        ('blind', [], ['look', 'blind'])

        Under blind=six-up, the numbers 6 to 13 take the place of "blind".
        """
        return self._match.hand.phase

    @property
    def cards(self) -> list[str]:
        """What the seat to move holds, once it may look."""
        return [card_name(card) for card in self._view.holding]

    @property
    def legal_moves(self) -> list[int | str]:
        return [written(self._view.phase, choice) for choice in self._view.choices]

    @property
    def bids(self) -> tuple[int | None, ...]:
        """By seat, as the seat to move may see them. None is a bid that is hidden or not made.

        >>> secret, spoken = Match("doc"), Match("doc", rules={"bidding": "open"})
        >>> secret.move(3); spoken.move(3)
        >>> secret.bids, spoken.bids
        ((None, None, None, None), (3, None, None, None))

        Under team bidding, North's and East's are counts, and South's and West's are the teams' bids.

        >>> match = Match("doc", rules={"bidding": "team", "nil": "off"})
        >>> match.move(2); match.move(6)
        >>> match.bids, match.turn
        ((6, None, 2, None), 3)
        """
        return self._view.bids

    @property
    def trick(self) -> list[str]:
        """The cards of the trick under way, in the order played. The last is from the seat before `turn`.

        >>> match = Match("doc", rules={"first-hand": "bids-itself"})
        >>> match.move("9C")
        >>> match.trick
        ['9C']
        """
        return [card_name(card) for card in self._view.table.trick.cards]

    @property
    def tricks(self) -> tuple[int, ...]:
        """By seat, the tricks taken in this hand.

        >>> match = Match("doc", rules={"first-hand": "bids-itself"})
        >>> for _ in range(4):
        ...     match.move(match.legal_moves[0])
        >>> match.tricks
        (1, 0, 0, 0)
        """
        return self._view.table.won

    @property
    def scores(self) -> tuple[int, ...]:
        """By side: South and North's, then West and East's. In solo, each seat's."""
        return self._match.hand.standing.scores

    @property
    def bags(self) -> tuple[int, ...]:
        """By side, the bags carried over from the hands that are finished.

        >>> match = Match("doc", rules={"play-to": "one-hand"})
        >>> while match.winner is None:
        ...     match.move(2 if match.phase == "bid" else match.legal_moves[0])
        >>> match.tricks, match.bags
        ((6, 4, 1, 2), (3, 2))
        """
        return self._match.hand.standing.bags

    @property
    def winner(self) -> int | None:
        """The side that has won, as an index into `scores`."""
        return self._match.winner

    def suggest(self, player: str) -> int | str:
        """The move that a computer player, such as "playbook" or "expert", would make now."""
        self._check_under_way()
        return written(self._view.phase, player_named(player).move(self._view, self._match.seed).choice)

    def move(self, move: int | str) -> None:
        """Raises MalformedMoveError or IllegalMoveError, and then leaves the match as it was."""
        self._check_under_way()
        hand = self._match.hand
        moved = self._match.with_hand(hand.after(Move(parse_choice(hand.phase, move, hand.rules.pack))))
        self._match = moved.next_hand() if moved.hand.over and moved.winner is None else moved

    @property
    def _view(self) -> View:
        return self._match.hand.view(self.turn)

    def _check_under_way(self) -> None:
        if self.winner is not None:
            raise IllegalMoveError("the match is over")
