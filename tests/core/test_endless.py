import pytest

from spades.core.endless import why_endless
from spades.core.house import GAME_RULES
from tests.core.hands import rules

LOW, MIDDLE, HIGH = (0.15,) * 3, (0.4,) * 3, (1.0,) * 3


@pytest.mark.parametrize("care", [LOW, MIDDLE, HIGH])
def test_every_named_game_is_dealt(care):
    assert [name for name, table in GAME_RULES.items() if why_endless(table, care)] == []


@pytest.mark.parametrize("care", [LOW, HIGH])
@pytest.mark.parametrize(
    "table",
    [
        "bids=mirror pack=jokers",
        "bids=mirror pack=joker-deuce-deuce teams=solo",
        "bags=3 bag-penalty=250",
        "play-to=2000 bags=5 bag-penalty=250",
    ],
)
def test_a_table_whose_scores_sink_is_refused_until_something_else_ends_it(table, care):
    assert "scores fall more than they rise" in why_endless(rules(table), care)
    assert why_endless(rules(f"{table} lose-at=-200"), care) is None
    assert why_endless(rules(f"{table} play-to=four-hands tie=play-on"), care) is None


def test_a_table_whose_scores_crawl_is_refused():
    assert "could last over 100 hands" in why_endless(rules("teams=solo play-to=2000 nil=off"), LOW)


@pytest.mark.parametrize(
    "table",
    [
        "play-to=2000",
        "play-to=1000 tie=play-on",
        "bids=mirror pack=jokers lose-on-sets=three",
        "bids=mirror pack=jokers set=zero",
        "game=cookout table-total=12 play-to=500",
    ],
)
def test_a_long_match_that_gets_somewhere_is_dealt(table):
    assert [why_endless(rules(table), care) for care in (LOW, MIDDLE, HIGH)] == [None] * 3


def test_the_players_count_too():
    suicide = rules("game=suicide lose-at=never pass=nil")
    assert why_endless(suicide, LOW)
    assert why_endless(suicide, HIGH) is None
