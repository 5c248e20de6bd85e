"""Prints a sample of the coach's lines, each with its position, for a reader to judge.

`python -m tests.benchmarks.coach_lines [--count N] [--seed TEXT]`
"""

import argparse
from itertools import count, islice

from spades.coach.advice import equal_moves
from spades.coach.hint import hint
from spades.coach.review import choices_made, review
from spades.coach.skill import care_of_rating
from spades.core.cards import by_suit, card_name
from spades.core.chance import Chance
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.house import GAME_RULES
from spades.core.moves import PLAY, written
from spades.core.seats import SEAT_NAMES, SEATS
from spades.core.turns import care_of, play_on
from spades.players.roster import player_named

GAMES = ("secret",) * 6 + ("traditional", "jokers", "cookout", "solo")


def names(cards):
    return " ".join(map(card_name, cards)) or "-"


def trick_line(trick):
    return ", ".join(f"{SEAT_NAMES[seat]} {card_name(card)}" for seat, card in trick.plays())


def bid_of(view, seat):
    if view.bids[seat] is None:
        return "?"
    return "Nil" if view.is_nil(seat) else "counted " * view.rules.gives_count(seat) + str(view.bids[seat])


def position(view):
    table = view.table
    seats = (
        f"{SEAT_NAMES[seat]} {bid_of(view, seat)}" + f" (won {table.won[seat]})" * (view.phase == PLAY)
        for seat in SEATS
    )
    lines = [f"Bids: {', '.join(seats)}", f"You hold: {' | '.join(map(names, by_suit(view.holding)))}"]
    if view.phase == PLAY:
        unseen = tuple(card for card in table.unplayed if card not in view.holding)
        lines += [
            f"Earlier tricks: {'; '.join(map(trick_line, table.finished)) or 'none'}",
            f"Still out: {' | '.join(map(names, by_suit(unseen)))}",
            f"Trick {len(table.finished) + 1}: {trick_line(table.trick) or 'you lead'}",
        ]
    return "\n".join(f"   {line}" for line in lines)


def lines(seed):
    """Mistakes and blunders from reviews, and hints for turns that offer a real choice."""
    for number in count():
        chance = Chance.named(seed, number)
        game, level, others = chance.pick(GAMES), chance.pick((3, 8, 12)), chance.pick((5, 10, 15))
        players = [player_named(f"level:{it}") for it in (level, others, others, others)]
        rules, care = GAME_RULES[game], (care_of_rating(level), *care_of(players)[1:])
        hand = play_on(
            Hand.start(deal_from(seed, number, rules.pack), number % 4, rules=rules, number=2), players, seed
        )
        views = {index: view for index, view, _ in choices_made(hand, care)}
        if number % 4 == 0:
            view = chance.pick(
                [it for it in views.values() if len(equal_moves(it, it.choices[0])) < len(it.choices)]
            )
            hinted = hint(view)
            moves = " ".join(str(written(view.phase, it)) for it in hinted.choices)
            yield f"[{game}] Hint: {moves}\n{position(view)}\n   > {hinted.reason}"
        elif faults := [it for it in review(hand, care) if it.grade != "slip"]:
            fault = chance.pick(faults)
            view = views[fault.index]
            played, better = (" ".join(str(written(view.phase, it)) for it in each) for each in fault[1:3])
            heading = f"[{game}] You chose {played}; better {better} (−{fault.cost})"
            yield f"{heading}\n{position(view)}\n   > {fault.why}"


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.coach_lines")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", default="lines")
    arguments = parser.parse_args()
    for number, line in enumerate(islice(lines(arguments.seed), arguments.count), 1):
        print(f"{number}. {line}\n")


if __name__ == "__main__":
    main()
