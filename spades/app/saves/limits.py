"""Holding an imported profile to the limits that play keeps to."""

from itertools import islice

from spades.app.model.preset import LONGEST_PRESET_NAME, MOST_PRESETS
from spades.app.model.profile import Profile

MOST_SITTINGS = 60


def within_limits(profile: Profile, ours: Profile) -> Profile:
    """What this device had comes first, and is never cut."""
    presets = dict(islice(profile.presets.items(), max(MOST_PRESETS, len(ours.presets))))
    sittings = profile.sittings[: max(MOST_SITTINGS, len(ours.sittings))]
    draft = profile.draft
    if draft != ours.draft:
        opened = draft.opened if draft.opened in presets else None
        draft = draft._replace(name=draft.name[:LONGEST_PRESET_NAME], opened=opened)
    return profile._replace(presets=presets, draft=draft, sittings=sittings)
