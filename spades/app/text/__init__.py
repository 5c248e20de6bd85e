"""The sentences that the app writes for a player, by topic. The coach keeps its own, in `spades.coach`."""
