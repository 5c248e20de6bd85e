"""Mines the stock of puzzles from self-play. Run it as `python -m spades.tools.puzzles`.

The Expert proposes a card. It is kept only if playouts over the unseen cards put it clear of every other.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from statistics import fmean, stdev

from spades.app.features.puzzles.stock import DIFFICULTIES, STOCK, Puzzle
from spades.app.saves.records import short_id, write_lone_hand
from spades.app.text.puzzles import THEMES
from spades.core.cards import SPADES, Card, card_name, suit_of
from spades.core.hand import Hand
from spades.core.match import Match
from spades.core.moves import NIL, PLAY, Move
from spades.core.rules import STANDARD
from spades.core.seats import SEATS, SOUTH, US
from spades.core.turns import play_on
from spades.core.view import View
from spades.fields import compact_json
from spades.players.deduction import Knowledge
from spades.players.ending.layouts import Layouts
from spades.players.expert.candidate import Candidate
from spades.players.expert.judgement import judge
from spades.players.expert.reasons import advice_for
from spades.players.odds import chances_after
from spades.players.roster import player_named

PLAYOUTS = 48
LEAST_GAP, LEAST_ERRORS = 4.0, 2.5
"""The best card's margin over each other: in points, or in percent of a match, and in standard errors."""
_MUST_MENTION = {"covering": "Nil", "breaking": "Nil"}
"""In the answer's reason, or the Nil is beside the point of the puzzle."""
_LAYOUTS_TRIED = 1500
_PLAYBOOK = player_named("playbook")


def theme_of(view: View) -> str | None:
    known = Knowledge(view)
    ends = any(
        score + 10 * view.target(side) >= (view.rules.play_to or 0)
        for side, score in enumerate(view.standing.scores)
    )
    if view.nil_alive(SOUTH):
        return None
    if ends:
        return "last-hand"
    if view.nil_alive(known.partner):
        return "covering"
    if known.rival_nils:
        return "breaking"
    if known.need <= 0 < view.target(US):
        return "bags"
    can_cut = not known.leading and not known.mine[known.trick.suit] and known.mine[SPADES]
    return "cutting" if can_cut else None


def distinct_cards(view: View) -> list[Card]:
    """One of each run of cards that do the same work, in this trick and after it."""
    others = set(view.rules.pack.cards) - {*view.holding} - {*view.table.played} | {*view.table.trick.cards}
    cards = view.choices
    return [
        it
        for low, it in zip((None, *cards), cards, strict=False)
        if low is None or not _touch(low, it, others)
    ]


def _touch(low: Card, high: Card, others: set[Card]) -> bool:
    return suit_of(low) == suit_of(high) and not any(low < card < high for card in others)


def _worlds(hand: Hand) -> Iterator[Hand]:
    """The position with the unseen cards dealt anew, in ways that fit the voids shown and the bids made."""
    for layout in islice(Layouts(Knowledge(hand.view(SOUTH))), _LAYOUTS_TRIED):
        holdings = [
            hand.holdings[SOUTH],
            *(tuple(sorted(c for c, by in layout if by == it)) for it in SEATS[1:]),
        ]
        played = [[c for c in hand.deal[seat] if c not in hand.holdings[seat]] for seat in SEATS]
        deal = tuple(tuple(sorted((*holdings[seat], *played[seat]))) for seat in SEATS)
        start = Hand.start(deal, hand.leader, hand.before, hand.rules, hand.number)
        if all(
            _fits(_PLAYBOOK.move(start.view(seat), "").choice, hand.bids[seat] or NIL) for seat in SEATS[1:]
        ):
            yield hand._replace(deal=deal, holdings=tuple(holdings))


def _fits(bid: int, made: int) -> bool:
    return bid <= 1 if made == NIL else abs(bid - made) <= 1


def _worth(world: Hand, card: Card, theme: str) -> float:
    end = play_on(world.after(Move(card)), [_PLAYBOOK] * len(SEATS), "")
    if theme == "last-hand":
        return 100 * chances_after(end.rules, end.result(), end.number)[US]
    ours, theirs = (
        it.points + end.rules.bag_penalty / end.rules.bag_limit * (before - after)
        for it, before, after in zip(end.scores(), end.before.bags, end.standing.bags, strict=True)
    )
    return ours - theirs


def confirmed(hand: Hand, best: Card, others: Sequence[Card], theme: str) -> bool:
    worlds = [*islice(_worlds(hand), PLAYOUTS)]
    if len(worlds) < PLAYOUTS // 2:
        return False
    worths = [_worth(world, best, theme) for world in worlds]
    for card in others:
        gaps = [worth - _worth(world, card, theme) for world, worth in zip(worlds, worths, strict=True)]
        if fmean(gaps) < max(LEAST_GAP, LEAST_ERRORS * stdev(gaps) / len(gaps) ** 0.5):
            return False
    return True


def puzzle_at(hand: Hand, theme: str) -> Puzzle | None:
    view = hand.view(SOUTH)
    if len(cards := distinct_cards(view)) < 2:
        return None
    judged = judge(view)
    best = max(card for card in cards if card <= judged.move.choice)
    if _MUST_MENTION.get(theme, "") not in advice_for(Candidate(view, best)):
        return None
    others = sorted((card for card in cards if card != best), key=lambda card: -judged.values[card])
    if judged.values[best] - judged.values[others[0]] < LEAST_GAP or not confirmed(hand, best, others, theme):
        return None
    by_the_book = max(card for card in cards if card <= _PLAYBOOK.move(view, "").choice) == best
    difficulty = DIFFICULTIES[(len(cards) > 2) + (not by_the_book)]
    record = write_lone_hand(hand)
    return Puzzle(short_id(compact_json(record))[:6], theme, difficulty, card_name(best), record)


def _hands() -> Iterator[Hand]:
    for number in count():
        match = Match.start(f"puzzles {number}", STANDARD)
        while True:
            match = match.with_hand(play_on(match.hand, [_PLAYBOOK] * len(SEATS), match.seed))
            yield match.hand
            if match.winner is not None:
                break
            match = match.next_hand()


def mined(each: int) -> Iterator[Puzzle]:
    """So many of each theme, and no two from one hand."""
    found = Counter(dict.fromkeys(THEMES, 0))
    for hand in _hands():
        turns = (it for it in hand.positions() if (it.phase, it.turn) == (PLAY, SOUTH))
        wanted = ((it, theme) for it in turns if (theme := theme_of(it.view(SOUTH))) and found[theme] < each)
        if puzzle := next(filter(None, (puzzle_at(*it) for it in wanted)), None):
            found[puzzle.theme] += 1
            yield puzzle
        if min(found.values()) >= each:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=64, help="puzzles of each theme")
    lines = [
        compact_json({name: it for name, it in puzzle._asdict().items() if name != "care"})
        for puzzle in mined(parser.parse_args().each)
    ]
    STOCK.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


if __name__ == "__main__":
    main()
