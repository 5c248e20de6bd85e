from datetime import date, timedelta

from spades.app.profile import Profile, Stats
from spades.app.saves.storage import changes
from spades.app.stats import stats_view
from spades.core.moves import NIL
from tests.app.visit import at_level
from tests.core.hands import ONE_SUIT_EACH, after_bids, played_out

MADE, SET, BROKEN_NIL = (
    played_out(after_bids(ONE_SUIT_EACH, bids)) for bids in [(10, 1, 1, 1), (7, 1, 7, 1), (NIL, 1, 13, 1)]
)


def test_the_figures_and_their_trends():
    stats = Stats()
    for hand in [MADE] * 10 + [SET] * 9 + [BROKEN_NIL]:
        stats = stats.after_hand(hand)
    stats = stats.after_par(-30).after_par(10).after_match("3", won=True).after_match("3", won=False)
    view = stats_view(stats)
    assert [(rate["figure"], rate["trend"]) for rate in view["rates"]] == [
        ("55%", [1.0, 0.1]),
        ("1.0", [2.0, 0.0]),
        ("0%", [0.0]),
        ("−10", [-10.0]),
    ]
    assert view["matches"] == [["Level 3", 2, 1]]


def test_a_hand_counts_once_however_often_it_is_undone_or_reloaded():
    visit = at_level(5)
    visit.moves(13)
    visit.do("undo")
    visit.finish_hand()
    assert visit.refusal("undo") == "the hand is over"
    visit.reload()
    visit.do("next")
    assert visit.profile.stats.total.hands == 1


def test_storage_stays_small_after_10_000_hands():
    stats = Stats()
    for _ in range(10_000):
        stats = stats.after_hand(MADE).after_par(-25)
    days = {date(2027, 1, 1) + timedelta(n): (-100, -100, -100, -100) for n in range(2500)}
    stored = changes(Profile(), Profile(stats=stats, days=days))
    assert stats.total.hands == 10_000
    assert sum(map(len, stored.values())) < 100_000
