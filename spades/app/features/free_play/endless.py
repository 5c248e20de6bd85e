"""Refusing a new free match that might never end. A rematch and a stored match are never refused."""

from functools import lru_cache

from spades.app.model.levels import lineup_at
from spades.app.model.preset import Preset
from spades.core.endless import why_endless
from spades.core.errors import SpadesError
from spades.players.roster import player_named


# The form asks first, and the deal then asks again.
@lru_cache(maxsize=1)
def check_ends(preset: Preset) -> None:
    care = [player_named(name).care for name in lineup_at(preset.rivals, preset.ace, "bold")]
    if reason := why_endless(preset.rules, care):
        raise SpadesError(reason)
