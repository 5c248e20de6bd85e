"""The table at rest: waiting for the player's move, or showing a result."""

from typing import Literal, TypeAlias, TypedDict

from spades.app.features.hints import may_finish, previous_decision
from spades.app.model.guide import UNGUIDED, Closing
from spades.app.model.levels import style_of
from spades.app.model.profile import Profile
from spades.app.model.sitting import Contest, DailyDeal, Saved, SetUpHand, Sitting
from spades.app.play.aids import why_unaided
from spades.app.play.flow import keeps_the_trick
from spades.app.screens.navigation import may_resign
from spades.app.screens.summary import Summary, summary_view
from spades.app.text.moves import last_time
from spades.app.text.tips import tip_for
from spades.app.views.rules import RulesView, rules_view
from spades.app.views.table import TableView, table_view
from spades.app.views.turn import Key, Turn, closing_turn, key_for, turn_view
from spades.core.cards import card_name
from spades.core.moves import BID, BLIND, PASS, PLAY, Phase

PagePhase: TypeAlias = Literal["your-blind", "your-bid", "your-pass", "your-play", "hand-over", "match-over"]
_TURNS: dict[Phase, PagePhase] = {BLIND: "your-blind", BID: "your-bid", PASS: "your-pass", PLAY: "your-play"}


class Ribbon(TypedDict):
    """Marks a sitting that is not a match, and leads out of it."""

    label: str
    leave: Key


class AllowedActions(TypedDict):
    hint: bool
    undo: bool
    finish: bool
    review: bool
    resign: bool
    leave: bool


class SittingView(TypedDict):
    phase: PagePhase
    table: TableView
    turn: Turn | None
    line: str | None
    marked: list[str]
    ribbon: Ribbon | None
    scored: bool
    saved: bool
    """Whether a reload returns to it."""
    dated: bool
    """Whether a later date may take this table away, as it does a daily deal."""
    summary: Summary | None
    may: AllowedActions
    rules: RulesView


def sitting_view(sitting: Sitting, profile: Profile) -> SittingView:
    hand, guide = sitting.hand, sitting.guide
    closing = guide.closing(hand)
    turn, line = _turn_and_line(sitting, profile, closing)
    return {
        "phase": "hand-over" if closing else _phase_of(sitting),
        "table": _closed_table(sitting, profile) if closing else table_view(sitting, profile),
        "turn": turn,
        "line": line,
        "marked": [card_name(card) for card in guide.marked(hand)],
        "ribbon": None
        if isinstance(sitting, Contest)
        else {"label": guide.label, "leave": key_for(*guide.way_out(hand))},
        "scored": guide.scored,
        "saved": isinstance(sitting, Saved),
        "dated": isinstance(sitting, DailyDeal),
        "summary": None if turn else summary_view(sitting, profile),
        "may": _allowed_actions(sitting, profile),
        "rules": rules_view(hand.rules, *map(style_of, sitting.lineup[:2])),
    }


def _closed_table(sitting: Sitting, profile: Profile) -> TableView:
    table = table_view(sitting, profile)
    kept = table["lastTrick"] if keeps_the_trick(sitting) else None
    return {**table, "turn": None, "trick": kept or table["trick"]}


def _turn_and_line(
    sitting: Sitting, profile: Profile, closing: Closing | None
) -> tuple[Turn | None, str | None]:
    if closing:
        # A panel would hide the cards that the closing speaks of.
        in_panel = not sitting.hand.table.trick.cards and not sitting.view.holding
        return closing_turn(closing, in_panel), None if in_panel else closing.text
    if sitting.hand.over:
        return None, None
    if isinstance(sitting, SetUpHand) and (entered := sitting.guide.choices_entered(sitting.hand)):
        return turn_view(sitting), last_time(sitting.hand, entered)
    tip = tip_for(sitting, profile.progress)
    return turn_view(sitting), tip[1] if tip else sitting.guide.line(sitting.hand)


def _phase_of(sitting: Sitting) -> PagePhase:
    if not sitting.hand.over:
        return _TURNS[sitting.hand.phase]
    return "match-over" if sitting.over and isinstance(sitting, Contest) else "hand-over"


def _allowed_actions(sitting: Sitting, profile: Profile) -> AllowedActions:
    aided = not why_unaided(sitting)
    return {
        "hint": aided,
        "undo": aided and previous_decision(sitting.hand, profile.settings) is not None,
        # With one card left, playing it is one tap too.
        "finish": len(sitting.view.holding) > 1 and may_finish(sitting),
        "review": sitting.hands_over > 0 and (sitting.guide is UNGUIDED or isinstance(sitting, SetUpHand)),
        "resign": may_resign(sitting),
        "leave": not isinstance(sitting, Contest),
    }
