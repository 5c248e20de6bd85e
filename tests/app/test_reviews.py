from spades.coach.skill import rating
from tests.app.visit import at_level


def test_the_costliest_decision_comes_first_and_reaches_the_statistics(reviewed):
    costs = [decision["cost"] for decision in reviewed.ask("review")["decisions"] if decision["cost"]]
    assert costs == sorted(costs, reverse=True) != []
    assert sum(n for name, n in reviewed.profile.total.items() if name.startswith("cost:")) == sum(costs)


def test_trying_again_never_touches_the_match(reviewed):
    summary, stored = reviewed.sitting, reviewed.stored
    decision = reviewed.ask("review")["decisions"][0]
    turn = reviewed.do("practise", move=decision["move"])["sitting"]["turn"]
    assert (
        turn["question"] if decision["step"] == 0 else decision["better"]["cards"][0]["card"] in turn["cards"]
    )
    assert reviewed.sitting["ribbon"]["label"] == "Practice"
    reviewed.do("hint")
    reviewed.finish_hand()
    reviewed.work_out_par()
    assert "The first time, you came out" in reviewed.sitting["summary"]["note"]
    reviewed.do("swap")
    reviewed.finish_hand()
    assert reviewed.do("next")["sitting"] == summary
    assert reviewed.stored == stored


def test_a_second_try_is_judged_as_the_first_was():
    visit = at_level(1, "k1", stored={})
    for _ in range(3):
        while visit.sitting["turn"]:
            visit.follow_hint()
        visit.do("next")
    visit.do("bid", bid=7)
    visit.finish_hand()
    [bid] = (it for it in visit.ask("review")["decisions"] if it["when"] == "Your bid")
    visit.do("practise", move=bid["move"])
    assert str(visit.ask("hint")["key"]) == bid["better"]["word"]
    while visit.sitting["turn"]:
        visit.follow_hint()
    assert visit.ask("review")["decisions"] == []


def test_only_the_players_own_move_can_be_tried_again(reviewed):
    assert reviewed.refusal("practise", move=1) == "that move was not yours"


def test_swapping_seats_deals_the_player_dukes_cards(reviewed):
    dukes = reviewed.ask("review")["replay"]["steps"][0]["rows"][1]["held"]
    table = reviewed.do("swap")["sitting"]["table"]
    assert (table["holding"], table["dealer"]) == (dukes, 2)


def test_par_takes_32_replays_and_is_counted_once(reviewed):
    assert [reviewed.ask("par")["done"] for _ in range(33)] == [False] * 31 + [True] * 2
    line = reviewed.reply["answer"]["line"]
    assert reviewed.reload()["sitting"]["summary"]["par"] == line
    assert reviewed.ask("par")["done"]
    assert reviewed.profile.total["par_hands"] == 1


def test_a_past_match_reopens_with_its_recap_and_a_rating_follows_the_play():
    visit = at_level(8, game="quick")
    visit.finish_match("random")
    match, hands = visit.profile.sittings[0], visit.profile.sittings[0].hands_over
    visit.do("next")
    visit.reload()
    stats = visit.ask("stats")
    [past] = stats["past"]
    recap = visit.ask("recap", match=past["id"], judged=hands)
    *terms, margin = (term["points"] for term in recap["judged"]["margin"])
    assert (recap["chances"][0], recap["chances"][-1], len(recap["chances"])) == (50, 0, hands + 1)
    assert sum(terms) == margin == match.hand.standing.scores[0] - match.hand.standing.scores[1]
    assert 1 <= len(recap["judged"]["turns"]) <= 3
    assert visit.ask("review", match=past["id"], hand=0)["hands"] == hands
    assert rating(visit.profile.card_losses) < 5
    assert stats["mistakes"][0]["label"].lower() in stats["habit"].lower()
