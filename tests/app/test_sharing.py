import json
import zlib
from base64 import b32decode, b32encode
from urllib.parse import quote

import pytest

from spades.app.saves.links import read_hand_link
from tests.app.samples import LINK, STORAGE
from tests.app.visit import Visit, at_level


def unpacked(link):
    letters = link.partition("=")[2].upper()
    return zlib.decompress(b32decode(letters + "=" * (-len(letters) % 8))).decode()


def test_a_link_carries_the_hand_but_not_the_seed():
    visit = at_level(5, seed="the-secret")
    visit.finish_hand()
    link = visit.ask("review")["link"]
    assert read_hand_link(link)[0] == visit.saved("ladder").hand
    assert "the-secret" not in unpacked(link)


def test_a_friend_replays_and_compares_without_touching_their_progress():
    visit = Visit(STORAGE)
    own, stored = visit.sitting, visit.stored
    assert visit.ask("friend", fragment=f"#{LINK}")["text"].endswith("The other three play at level 2.")
    deal = visit.ask("review", shared=True)["replay"]["steps"][0]["rows"][0]["held"]
    assert visit.work_out_par(shared=True)["line"].startswith("Your friend came out")
    assert visit.do("play-friend")["sitting"]["table"]["holding"] == deal
    visit.finish_hand()
    assert "Your friend came out" in visit.sitting["summary"]["note"]
    assert visit.do("next")["sitting"] == own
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
    assert read_hand_link(handled) == read_hand_link(LINK)


def forged(**changes):
    data = json.loads(unpacked(LINK)) | changes
    return "hand=" + b32encode(zlib.compress(json.dumps(data).encode())).decode()


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("hand=", "cut short"),
        (LINK[:-20], "cut short"),
        (LINK[:99] + ("a" if LINK[99] != "a" else "b") + LINK[100:], "changed on the way"),
        (forged(padding=" " * 100_000), "changed on the way"),
        (forged(version=4), "newer release"),
        (forged(moves="3 3 3 3"), "not finished"),
        (forged(deal=["AS"] * 4), "four hands of 13"),
        (forged(computers=["cmd:ls"] * 3), "not a player"),
    ],
    ids=range(8),
)
def test_a_cut_or_forged_link_gets_a_clear_message(fragment, cause):
    message = Visit().refusal("friend", fragment=fragment)
    assert message.startswith("this link can't be opened: ")
    assert cause in message


def test_a_friends_hand_goes_on_from_where_it_was_after_a_reload_or_going_home():
    visit = Visit()
    visit.do("friend", fragment=f"#utm=x&{LINK}")
    assert visit.reload()["home"]["friendWaits"]
    visit.do("play-friend")
    visit.moves(3)
    game = visit.sitting
    assert visit.reload()["sitting"] == game
    visit.do("start", level=1)
    visit.do("home")
    assert visit.ask("friend")["begun"] == visit.ask("friend", fragment=LINK)["begun"] is True
    assert visit.do("play-friend")["sitting"] == game
    visit.finish_hand()
    assert visit.profile.total["hands"] == 0
    assert not visit.do("next")["home"]["friendWaits"]


def test_a_friends_hand_can_be_forgotten():
    visit = Visit()
    visit.do("friend", fragment=LINK)
    assert not visit.do("forget-friend")["home"]["friendWaits"]
    assert visit.stored == {}


def test_the_coach_never_speaks_of_a_match_in_a_friends_single_hand():
    owner = at_level(15, game="quick")
    owner.finish_match()
    link, visit = owner.ask("review")["link"], Visit()
    visit.do("friend", fragment=link)
    visit.do("play-friend")
    while visit.sitting["turn"]:
        assert "match" not in visit.ask("hint")["reason"]
        visit.move("random")
    assert not any("match" in it["why"] for it in visit.ask("review")["decisions"])


def test_a_hand_of_todays_daily_deal_waits_for_the_friends_own_try():
    visit = Visit()
    visit.daily()
    visit.finish_hand()
    link, friend = visit.ask("review")["link"], Visit()
    assert friend.ask("friend", fragment=link)["heldFor"] == "today"
    assert "no friend’s hand" in friend.refusal("review", shared=True)
    assert "no friend’s hand" in friend.refusal("play-friend")
    friend.daily()
    friend.finish_match()
    assert friend.ask("friend")["heldFor"] is None
