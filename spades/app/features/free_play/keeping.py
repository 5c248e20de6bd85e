"""Saving, deleting and putting back the player's own presets."""

from spades.app.features.free_play.form_types import Undo
from spades.app.model.preset import MOST_PRESETS, Draft, Preset
from spades.app.model.profile import Profile
from spades.app.saves.draft import write_draft
from spades.app.saves.records import write_preset
from spades.app.text import free_play as words
from spades.core.errors import SpadesError
from spades.core.house import game_of


def saved_as(profile: Profile, name: str) -> Preset:
    if name not in profile.presets:
        raise SpadesError(words.NO_SUCH_PRESET)
    return profile.presets[name]


def name_in_use(profile: Profile, name: str) -> str | None:
    """The saved name that this one stands for. Capitals make no difference."""
    alike = (it for it in profile.presets if it.casefold() == name.casefold())
    return name if name in profile.presets else next(alike, None)


def with_draft_saved(profile: Profile, name: str) -> Profile:
    """It updates the preset that was picked, and never another."""
    draft, taken = profile.draft, name_in_use(profile, name)
    if not name:
        raise SpadesError(words.NAME_IT_FIRST)
    if taken and taken != draft.opened and profile.presets[taken] != draft.preset:
        raise SpadesError(words.NAME_TAKEN)
    if not taken and len(profile.presets) >= MOST_PRESETS:
        raise SpadesError(words.no_room(MOST_PRESETS))
    presets = {**_others(profile, taken), name: draft.preset}
    return profile._replace(presets=presets, draft=draft._replace(name=name, opened=name))


def without_preset(profile: Profile, name: str) -> tuple[Profile, Undo]:
    deleted, draft = write_preset(saved_as(profile, name)), profile.draft
    undo: Undo = {
        "text": words.deleted(name),
        "draft": write_draft(draft._replace(opened=name)),
        "deleted": deleted,
    }
    left = draft._replace(opened=None) if draft.opened == name else draft
    return profile._replace(presets=_others(profile, name), draft=left), undo


def undo_for_unsaved_rules(profile: Profile) -> Undo | None:
    """For a draft that is about to be replaced, unless its rules can be picked again from the list."""
    rules = profile.draft.preset.rules
    if game_of(rules) or any(it.rules == rules for it in profile.presets.values()):
        return None
    return {"text": words.DRAFT_REPLACED, "draft": write_draft(profile.draft), "deleted": None}


def restored(profile: Profile, draft: Draft, deleted: Preset | None) -> Profile:
    if deleted and draft.opened:
        profile = with_draft_saved(profile._replace(draft=Draft(deleted)), draft.opened)
    return profile._replace(draft=draft)


def _others(profile: Profile, name: str | None) -> dict[str, Preset]:
    return {other: preset for other, preset in profile.presets.items() if other != name}
