import argparse

from spades.app.features.puzzles.stock import STOCK, stock
from spades.app.text.puzzles import THEMES
from spades.fields import compact_json
from spades.tools.puzzles.mining import mined

parser = argparse.ArgumentParser(description="Mines the stock of puzzles from self-play.")
parser.add_argument("--each", type=int, default=64, help="puzzles of each theme")
parser.add_argument(
    "--themes", nargs="+", choices=THEMES, default=THEMES, help="the others are kept as they are"
)
args = parser.parse_args()
puzzles = [*(it for it in stock() if it.theme not in args.themes), *mined(args.themes, args.each)]
lines = (
    compact_json({name: it for name, it in puzzle._asdict().items() if name != "care"}) for puzzle in puzzles
)
STOCK.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
