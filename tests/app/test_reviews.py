import json
import zlib
from base64 import b32encode
from urllib.parse import quote

import pytest

from spades.app.saves.links import read_link
from tests.app.test_saves import SAMPLES, STORAGE
from tests.app.visit import Visit, at_level

LINK = (SAMPLES / "link-1.txt").read_text().strip()


@pytest.fixture
def reviewed():
    """A visit on the summary of a badly played hand."""
    visit = at_level(5)
    visit.finish_hand("random")
    return visit


def test_the_costliest_decision_comes_first_and_reaches_the_statistics(reviewed):
    costs = [decision["cost"] for decision in reviewed.ask("review")["decisions"] if decision["cost"]]
    assert costs == sorted(costs, reverse=True) != []
    assert sum(n for name, n in reviewed.profile.total.items() if name.startswith("cost:")) == sum(costs)


def test_trying_again_never_touches_the_match(reviewed):
    summary, stored = reviewed.game, reviewed.stored
    decision = reviewed.ask("review")["decisions"][0]
    turn = reviewed.do("practise", move=decision["move"])["game"]["turn"]
    assert (
        turn["question"] if decision["step"] == 0 else decision["better"]["cards"][0]["card"] in turn["cards"]
    )
    assert reviewed.game["ribbon"]["label"] == "Practice"
    reviewed.do("hint")
    reviewed.finish_hand()
    reviewed.work_out_par()
    assert "The first time, you came out" in reviewed.game["summary"]["note"]
    reviewed.do("swap")
    reviewed.finish_hand()
    assert reviewed.do("next")["game"] == summary
    assert reviewed.stored == stored


def test_only_the_players_own_move_can_be_tried_again(reviewed):
    assert reviewed.refusal("practise", move=1) == "that move was not yours"


def test_swapping_seats_deals_the_player_dukes_cards(reviewed):
    dukes = reviewed.ask("review")["replay"]["steps"][0]["rows"][1]["held"]
    table = reviewed.do("swap")["game"]["table"]
    assert (table["holding"], table["dealer"]) == (dukes, 2)


def test_par_takes_32_replays_and_is_counted_once(reviewed):
    assert [reviewed.ask("par")["done"] for _ in range(33)] == [False] * 31 + [True] * 2
    line = reviewed.reply["answer"]["line"]
    assert reviewed.reload()["game"]["summary"]["par"] == line
    assert reviewed.ask("par")["done"]
    assert reviewed.profile.total["par_hands"] == 1


def test_a_link_carries_the_hand_but_not_the_seed():
    visit = at_level(5, seed="the-secret")
    visit.finish_hand()
    shared = read_link(visit.ask("review")["link"])
    assert shared.hand == visit.profile.match_of("ladder").hand
    assert "the-secret" not in shared.match.seed


def test_a_link_of_version_1_opens_whole():
    assert read_link(LINK).hand == Visit(STORAGE).profile.match_of("ladder").match.hands[0]


def test_a_friend_replays_and_compares_without_touching_their_progress():
    visit = Visit(STORAGE)
    own, stored = visit.game, visit.stored
    assert visit.ask("link", fragment=f"#{LINK}")["text"].endswith("The other three play at level 2.")
    deal = visit.ask("review", shared=True)["replay"]["steps"][0]["rows"][0]["held"]
    assert visit.work_out_par(shared=True)["line"].startswith("Your friend came out")
    assert visit.do("practise", shared=True)["game"]["table"]["holding"] == deal
    visit.finish_hand()
    assert "Your friend came out" in visit.game["summary"]["note"]
    assert visit.do("next")["game"] == own
    assert visit.stored == stored


@pytest.mark.parametrize(
    "handled",
    [
        LINK + ".",
        LINK + ").",
        LINK + "%20Try%20it!",
        LINK.upper(),
        quote(LINK),
        "\n".join(LINK[start : start + 70] for start in range(0, len(LINK), 70)),
        LINK[:90] + "%0D%0A%3E%20" + LINK[90:],
    ],
    ids=["full stop", "bracket", "words after", "capitals", "encoded", "wrapped", "quoted in mail"],
)
def test_a_link_survives_a_chat_app(handled):
    assert read_link(handled).hand == read_link(LINK).hand


def forged(**changes):
    data = json.loads(read_link(LINK).match.seed) | changes
    return "hand=" + b32encode(zlib.compress(json.dumps(data).encode())).decode()


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("hand=", "cut short"),
        (LINK[:-20], "cut short"),
        (LINK[:99] + ("a" if LINK[99] != "a" else "b") + LINK[100:], "changed on the way"),
        (forged(padding=" " * 100_000), "changed on the way"),
        (forged(version=3), "newer release"),
        (forged(moves="3 3 3 3"), "not finished"),
        (forged(deal=["AS"] * 4), "four hands of 13"),
        (forged(computers=["cmd:ls"] * 3), "not a player"),
    ],
    ids=range(8),
)
def test_a_cut_or_forged_link_gets_a_clear_message(fragment, cause):
    message = Visit().refusal("link", fragment=fragment)
    assert message.startswith("this link can't be opened: ")
    assert cause in message


def test_a_friends_hand_goes_on_from_where_it_was_after_a_reload():
    visit = Visit()
    visit.do("link", fragment=f"#utm=x&{LINK}")
    visit.do("practise", shared=True)
    visit.moves(3)
    game = visit.game
    assert Visit(visit.stored).do("link", fragment=LINK, **game["friendPlay"])["game"] == game


def test_a_hand_of_todays_daily_deal_waits_for_the_friends_own_try():
    visit = Visit()
    visit.daily()
    visit.finish_hand()
    link, friend = visit.ask("review")["link"], Visit()
    assert friend.ask("link", fragment=link)["heldFor"] == "today"
    assert "no friend’s hand" in friend.refusal("review", shared=True)
    friend.daily()
    friend.finish_match()
    assert friend.ask("link", fragment=link)["heldFor"] is None


def test_a_past_match_reopens_with_its_recap_and_a_rating_follows_the_play():
    visit = at_level(8, game="quick")
    visit.finish_match("random")
    match, hands = visit.profile.matches[0], visit.profile.matches[0].hands_over
    visit.do("next")
    visit.reload()
    stats = visit.ask("stats")
    [past] = stats["past"]
    recap = visit.ask("recap", match=past["id"], judged=hands)
    luck, skill, margin = (term["points"] for term in recap["judged"]["luck"])
    assert (recap["chances"][0], recap["chances"][-1], len(recap["chances"])) == (50, 0, hands + 1)
    assert luck + skill == margin == match.hand.standing.scores[0] - match.hand.standing.scores[1]
    assert 1 <= len(recap["judged"]["turns"]) <= 3
    assert visit.ask("review", match=past["id"], hand=0)["hands"] == hands
    assert stats["rating"]["trend"][-1] < 5
    assert stats["mistakes"][0][0].lower() in stats["habit"].lower()
