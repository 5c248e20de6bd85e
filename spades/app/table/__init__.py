"""The table as South sees it, at rest and step by step. Hidden cards and unrevealed bids never get in."""

from spades.app.table.steps import Step
from spades.app.table.view import TableView, TrickView, explanation, table_view, trick_view

__all__ = ["Step", "TableView", "TrickView", "explanation", "table_view", "trick_view"]
