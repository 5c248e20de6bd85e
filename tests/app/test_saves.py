import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.app.visit import Visit, at_level, in_free_play

SAMPLES = Path(__file__).with_name("samples")
STORAGE = json.loads((SAMPLES / "storage-1.json").read_text())


def test_a_reload_returns_to_the_same_position_after_every_move():
    visit = at_level(4)
    for _ in range(20):
        before = visit.game
        assert visit.reload()["game"] == before
        visit.move() if before["turn"] else visit.do("next")


def test_a_reloaded_match_of_four_hands_ends():
    visit = in_free_play({"play-to": "four-hands"})
    for _ in range(3):
        visit.finish_hand()
        visit.do("next")
    visit.reload()
    visit.finish_hand()
    assert visit.phase == "match-over"


def test_a_move_rewrites_only_its_match():
    visit = at_level(4)
    assert list(visit.move()["store"]) == ["spades:ladder"]


def test_version_1_opens_whole():
    visit = Visit(STORAGE)
    profile = visit.profile
    ladder, free, daily = map(profile.match_of, ("ladder", "free", "daily"))
    assert (visit.reply["notices"], visit.reload()["store"]) == ([], {})
    assert profile.progress.ladder("secret") == ({1}, {1})
    assert profile.settings.chosen["fourColour"]
    assert profile.total["hands"] == 21
    assert [str(day) for day in profile.days] == ["2027-01-30"]
    assert free.match.rules.nil_value == 50
    assert str(daily.day) == "2027-01-31"
    assert ladder.hand.before.scores == (53, 41)
    assert ladder.pars == {0: (65, 40)}
    assert visit.game["table"]["holding"] == ["2C", "4C", "8C", "8D", "3H"]


@pytest.mark.parametrize(
    "damage", ["", "{", "[]", "null", '{"version":1}', "[" * 100_000, "\ud800", "1" * 9999]
)
def test_a_damaged_match_is_set_aside_and_spares_the_rest(damage):
    visit = Visit(STORAGE | {"spades:ladder": damage})
    [notice] = visit.reply["notices"]
    [copy] = (key for key in visit.stored if key.startswith("spades:kept:"))
    assert visit.stored[copy] == damage
    assert notice.startswith("Your ladder match could not be opened: ")
    assert copy in notice
    assert visit.profile.progress.won == {("secret", 1)}
    assert visit.reload()["notices"] == []


def test_a_newer_save_is_copied_and_also_left_where_its_release_will_look():
    newer = '{"version": 2, "won": "everything"}'
    visit = Visit({"spades:progress": newer})
    assert "newer release" in visit.reply["notices"][0]
    assert list(visit.stored.values()) == [newer, newer]
    visit.do("start", level=1)
    assert list(visit.stored.values()).count(newer) == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda hands: hands[1].update(scores=[490, 0]), "hand 2 does not follow"),
        (lambda hands: hands[0].update(moves="3 3 3 3"), "hand 1 is cut short"),
        (lambda hands: hands[0].update(moves="3 3 3 3 2C 2C"), "don't hold"),
        (lambda hands: hands.clear(), "it has no hand"),
    ],
)
def test_an_impossible_match_is_set_aside(change, cause):
    saved = json.loads(STORAGE["spades:ladder"])
    change(saved["hands"])
    assert cause in Visit(STORAGE | {"spades:ladder": json.dumps(saved)}).reply["notices"][0]


JSON_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=5)
    | st.sampled_from(["AS", "expert"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=5,
)


@st.composite
def with_a_value_changed(draw, value):
    if not value or not isinstance(value, dict | list) or draw(st.integers(0, 9)) == 9:
        return draw(JSON_VALUES)
    changed, place = (
        value.copy(),
        draw(st.sampled_from([*value] if isinstance(value, dict) else range(len(value)))),
    )
    changed[place] = draw(with_a_value_changed(value[place]))
    return changed


@st.composite
def mutated(draw, text):
    if draw(st.booleans()):
        return json.dumps(draw(with_a_value_changed(json.loads(text))))
    start = draw(st.integers(0, len(text)))
    return (
        text[:start]
        + draw(st.text('0123456789-AS:, "[]{}é', max_size=3))
        + text[start + draw(st.integers(0, 4)) :]
    )


@settings(max_examples=100)
@given(st.sampled_from(sorted(STORAGE)), st.data())
def test_a_mutated_save_opens_and_plays_or_is_set_aside(key, data):
    text = data.draw(mutated(STORAGE[key]))
    visit = Visit(STORAGE | {key: text})
    if visit.reply["notices"]:
        assert [kept for name, kept in visit.stored.items() if name.startswith("spades:kept:")] == [text]
    else:
        assert visit.reload()["notices"] == []
    visit.do("stats")
    visit.do("export")
    for kind in ("ladder", "free", "daily"):
        if match := visit.profile.match_of(kind):
            visit.do("start" if kind == "ladder" else kind, level=match.level, replace=True)
            visit.move() if visit.game["turn"] else visit.do("next")
