import argparse
from collections import Counter

from spades.app.features.puzzles.setter import Setter
from spades.app.features.puzzles.stock import STOCK, Puzzle, stock
from spades.app.text.puzzles import THEMES
from spades.core.seats import SOUTH
from spades.fields import compact_json
from spades.tools.puzzles.mining import coach_agrees, mined, playouts_agree


def still_stands(puzzle: Puzzle, replay: bool) -> bool:
    setter = Setter(puzzle)
    hand, answer = setter.start, setter.answer
    agreed = coach_agrees(hand.view(SOUTH), answer, puzzle.theme)
    return agreed and (not replay or playouts_agree(hand, answer, puzzle.theme))


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Drops the puzzles that today's coach doubts, and mines others in their place."
    )
    parser.add_argument("--each", type=int, default=60, help="the fewest puzzles of each theme")
    parser.add_argument(
        "--replay", action="store_true", help="play each out again, after a change to the Playbook"
    )
    parser.add_argument("--seed", default="puzzles", help="of the hands to mine: choose a new one each time")
    args = parser.parse_args()
    kept = [it for it in stock() if still_stands(it, args.replay)]
    wanted = Counter(dict.fromkeys(THEMES, args.each)) - Counter(it.theme for it in kept)
    print(f"Kept {len(kept)} of {len(stock())}. Mining {dict(wanted)}.", flush=True)
    records = (it._asdict() for it in (*kept, *mined(wanted, args.seed)))
    lines = [compact_json({name: value for name, value in it.items() if name != "care"}) for it in records]
    STOCK.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


main()
