"""The last tricks, searched over the ways that the unseen cards can lie. It uses a seat's view alone."""

from spades.players.ending.verdicts import (
    makes_no_difference,
    mean_points,
    not_proved_worse,
    searchable,
    side_value,
)

__all__ = ["makes_no_difference", "mean_points", "not_proved_worse", "searchable", "side_value"]
