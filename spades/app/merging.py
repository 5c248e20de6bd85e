"""Joining an imported profile to the player's own, and saying what that changes."""

from collections.abc import Callable

from spades.app.game import SAVED_KINDS, Game
from spades.app.profile import Profile
from spades.app.progress import Progress
from spades.app.saves.formats import FORMATS
from spades.app.views.home import score_line
from spades.app.views.words import count


def merged(ours: Profile, theirs: Profile) -> Profile:
    """Keeps the better of each part, so that nothing the player has won is lowered."""
    profile = ours._replace(
        progress=Progress(
            ours.progress.won | theirs.progress.won,
            ours.progress.stars | theirs.progress.stars,
            ours.progress.taught | theirs.progress.taught,
            ours.progress.last_played or theirs.progress.last_played,
        ),
        settings=theirs.settings,
        # Two records may hold the same hands, so adding them up could count a hand twice.
        stats=max(ours.stats, theirs.stats, key=lambda stats: stats.total.hands),
        days={**theirs.days, **ours.days},
    )
    for kind in SAVED_KINDS:
        own, other = ours.match_of(kind), theirs.match_of(kind)
        # The file's match may be one that has since been finished here, and would then count twice.
        if other and not (own and own.begun) and theirs.stats.total.hands >= ours.stats.total.hands:
            profile = profile.with_part(kind, other)
    return profile


def _match(game: Game | None) -> str:
    return f"{game.title} ({score_line(game).lower()})" if game else "none"


_IN_WORDS: dict[str, Callable[[Profile], str]] = {
    "progress": lambda it: (
        f"{count(len(it.progress.won), 'level')} won, {count(len(it.progress.stars), 'star')}"
    ),
    "stats": lambda it: count(it.stats.total.hands, "hand"),
    "days": lambda it: count(len(it.days), "day"),
    "ladder": lambda it: _match(it.ladder),
    "free": lambda it: _match(it.free),
    "daily": lambda it: _match(it.daily),
}


def changes_in_words(old: Profile, new: Profile) -> list[str]:
    # Which match was last played, and which prompts were seen, are not worth a line.
    new = new._replace(progress=old.progress._replace(won=new.progress.won, stars=new.progress.stars))
    lines = []
    for name, form in FORMATS.items():
        if form.stored(getattr(old, name)) != form.stored(getattr(new, name)):
            words = _IN_WORDS.get(name)
            change = (
                f"{words(old)} → {words(new)}" if words and words(old) != words(new) else "as in the file"
            )
            lines.append(f"{form.label.capitalize()}: {change}")
    return lines
