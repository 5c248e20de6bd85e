import pytest

from tests.app.visit import Visit, at_level, progress_with


@pytest.mark.parametrize(
    ("level", "note"),
    [
        (1, "Easy-going rivals, mostly careless"),
        (4, "Easy-going rivals, mostly careless"),
        (5, "Steady rivals, often careless"),
        (8, "Steady rivals, often careless"),
        (9, "Sharp rivals, sometimes careless"),
        (12, "Sharp rivals, sometimes careless"),
        (14, "Ruthless rivals, seldom careless"),
        (15, "Ruthless rivals, never careless"),
        (16, "Three Experts, playing to win"),
    ],
)
def test_the_next_match_says_in_words_how_its_rivals_play(level, note):
    assert Visit(progress_with(range(1, level))).reply["home"]["next"]["note"] == note


def test_only_the_game_with_a_begun_match_is_marked_as_under_way():
    def marked():
        return [it["game"] for it in visit.reply["home"]["ladders"] if it["underWay"]]

    visit = at_level(3, game="whiz")
    assert marked() == []
    visit.move()
    assert marked() == ["whiz"]
