"""Mines the stock of puzzles from self-play. Run it as `python -m spades.tools.puzzles`."""
