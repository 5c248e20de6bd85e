import pytest

from tests.app.visit import Visit, at_level, progress_with


def states(visit, game="secret"):
    return next(it["states"] for it in visit.reply["home"]["ladders"] if it["game"] == game)


def won_level(level, stored=(), hint=False, player="expert"):
    for seed in "abcdefghij":
        visit = at_level(level, seed, stored, carefulAce=True)
        if hint:
            visit.do("hint")
        visit.finish_match(player)
        if visit.sitting["summary"].get("cheer"):
            return visit
    pytest.fail(f"level {level} was not won in ten tries")


def test_only_level_1_is_open_at_first():
    visit = Visit()
    assert states(visit) == ["open"] + ["locked"] * 15
    assert visit.refusal("start", level=2, seed="x") == "win level 1 first"
    assert visit.stored == {}


def test_a_win_opens_the_next_level_and_earns_a_star():
    visit = won_level(1)
    assert states(visit)[:3] == ["star", "open", "locked"]
    assert visit.saved("ladder") is None
    assert visit.do("next")["sitting"]["table"]["caption"] == "Level 2 · Hand 1"


def test_a_win_with_help_opens_the_next_level_without_a_star():
    assert states(won_level(1, hint=True))[:2] == ["won", "open"]


def test_winning_level_15_opens_a_table_of_experts():
    visit = won_level(15, progress_with(range(1, 15)))
    assert visit.sitting["summary"]["cheer"] == "grand"
    visit.do("next")
    assert visit.saved("ladder").lineup == ("expert",) * 3


def test_a_loss_costs_nothing_and_offers_another_try():
    visit = at_level(15)
    visit.finish_match("random")
    assert visit.sitting["summary"]["headline"] == "Duke and Vex win"
    assert visit.profile.progress.won == {("secret", level) for level in range(1, 16)}
    assert visit.do("next")["sitting"]["table"]["caption"] == "Level 15 · Hand 1"


def test_a_match_under_way_takes_careful_ace_but_keeps_its_tactics():
    visit = at_level(3, carefulAce=True, tactics="classic")
    visit.move()
    visit.do("set", name="carefulAce", value=False)
    visit.do("set", name="tactics", value="bold")
    visit.do("home")
    visit.do("start", level=3)
    assert visit.saved("ladder").lineup == (
        "level:3:classic",
        "level:3:classic",
        "level:3:classic",
    )
    assert visit.sitting["rules"]["facts"]["ace"] == "classic"


def test_a_match_that_was_only_looked_at_takes_new_settings():
    visit = at_level(3)
    dealt = visit.sitting["table"]["dealt"]
    visit.do("home")
    visit.do("set", name="carefulAce", value=True)
    assert visit.do("start", level=3, entropy="1" * 32)["sitting"]["table"]["dealt"] == dealt
    assert visit.saved("ladder").lineup[1] == "level:15"


def test_going_home_keeps_the_match_and_starting_over_it_asks_first():
    visit = at_level(2)
    visit.moves(3)
    before = visit.sitting
    visit.do("home")
    assert visit.ask("start", level=1) == {
        "replaces": "Secret bids, level 2. Hand 1: us 0, them 0. It counts as a loss."
    }
    assert visit.do("start", level=2)["sitting"] == before
    assert visit.do("start", level=1, replace=True)["sitting"]["table"]["caption"] == "Level 1 · Hand 1"


def test_each_prompt_of_the_first_match_is_given_once():
    visit, lessons = at_level(1, stored={}), []
    for _ in range(3):
        while visit.sitting["turn"]:
            lessons.append(visit.sitting["line"])
            visit.move()
        visit.do("next")
    given = [lesson for lesson in lessons if lesson]
    assert len(given) == len(set(given)) >= 4
    assert at_level(1).sitting["line"] is None


def test_the_next_thing_to_play_is_a_begun_match_or_else_the_highest_level():
    visit = at_level(1, stored=progress_with(range(1, 10)))
    assert visit.reply["home"]["next"]["title"] == "Play level 10"
    assert visit.move()["home"]["next"]["title"] == "Continue level 1"


def test_each_game_has_its_own_ladder_and_stars_but_starts_at_the_height_reached():
    visit = at_level(4, stored=progress_with([1, 2, 3], stars=[1]), game="jokers")
    jokers = visit.move()["sitting"]
    assert states(visit)[:5] == ["star", "won", "won", "open", "locked"]
    assert states(visit, "jokers")[:5] == ["open"] * 4 + ["locked"]
    visit.do("start", level=2)
    visit.move()
    assert visit.do("start", level=4, game="jokers")["sitting"] == jokers == visit.reload()["sitting"]
    assert visit.reply["home"]["next"]["command"] == {"do": "start", "game": "jokers", "level": 4}


@pytest.mark.parametrize(("helped", "highest", "following"), [(False, 8, "Level 8"), (True, 1, "Level 7")])
def test_a_challenge_won_without_help_opens_every_level_up_to_the_next(helped, highest, following):
    for seed in "abcdefghij":
        visit = Visit()
        visit.do("start", game="quick", level=7, challenge=True, seed=seed)
        if helped:
            assert visit.ask("hint")["forfeit"] == "Help gives up the skip."
        visit.finish_match("expert")
        if visit.sitting["summary"]["headline"].startswith("You win"):
            break
    assert visit.profile.total["won:quick-7"] == 1
    assert visit.profile.progress.highest_open == highest
    assert visit.do("next")["sitting"]["table"]["caption"].startswith(following)


def test_a_result_is_kept_until_it_is_dismissed():
    visit = at_level(15, game="quick")
    visit.finish_match("random")
    result = visit.sitting
    assert visit.reload()["sitting"] == result
    assert visit.do("home")["home"]["offer"]["command"] == {"do": "result"}
    assert visit.do("result")["sitting"] == result
    assert visit.do("next")["home"]["offer"] is None
    assert visit.profile.total["played:quick-15"] == 1


def test_careful_ace_is_offered_once_and_only_after_a_hand_that_went_wrong():
    def offered(visit):
        visit.finish_hand()
        return visit.sitting["summary"]["offersCarefulAce"]

    # A slip of Ace's loses about one hand in 25.
    visit = next(filter(offered, (at_level(1, seed=f"slip {number}") for number in range(200))))
    hand, seed = visit.saved("ladder").hand, visit.saved("ladder").match.seed
    visit.do("resign")
    visit.do("start", level=1, seed=seed)
    assert not offered(visit)
    assert visit.profile.sittings[0].hand == hand
    assert not hand.scores()[0].made or any(hand.bids[seat] == 0 < hand.table.won[seat] for seat in (0, 2))


def test_warn_me_never_gives_up_a_skip_and_a_spoilt_challenge_can_be_tried_afresh():
    visit = Visit()
    visit.do("set", name="warn", value=True)
    visit.do("start", level=13, challenge=True, seed="readme")
    assert visit.ask("hint")["forfeit"] == "Help gives up the skip."
    visit.move()
    visit.do("home")
    assert states(visit)[12] == "locked"
    visit.do("start", level=13, challenge=True, replace=True)
    visit.do("bid", bid=13)
    assert (visit.phase, visit.saved("ladder").helped) == ("your-play", False)
