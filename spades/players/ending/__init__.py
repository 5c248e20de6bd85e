"""The last tricks, searched over the ways that the unseen cards can lie. It uses a seat's view alone."""

from spades.players.ending.verdicts import mean_points, not_proved_worse, searchable, side_value

__all__ = ["mean_points", "not_proved_worse", "searchable", "side_value"]
