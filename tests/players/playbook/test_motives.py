import pytest

from spades.players.playbook import motive_id
from tests.players.playbook.positions import ending, opening, played

UNSEEN = "2C 3C 4C 5C 6C 7C 8C 9C JH"


def last_to_play(trick="9H 5H 8H", **rest):
    """Four tricks to go, and a free choice whether to win this one."""
    return ending("AH 10H 7H 3H", UNSEEN, trick, **rest)


def test_one_legal_card():
    assert (
        played(opening("2C 5C 9C 3C 4C 6C 4D 5D 8D 2S 7S 9S AH", "2H", bids=(3, 3, 0, 3))) == "AH only-move"
    )


@pytest.mark.parametrize(
    ("bids", "won", "play"),
    [
        pytest.param((3, 2, 3, 2), (2, 2, 3, 2), "10H making-bid", id="short"),
        pytest.param((3, 2, 3, 2), (3, 1, 3, 2), "7H avoiding-bags", id="made, on a loose table"),
        pytest.param((3, 3, 3, 3), (3, 1, 3, 2), "10H setting", id="twelve bid"),
        pytest.param((2, 4, 2, 3), (2, 3, 2, 2), "10H setting", id="eleven, the rivals on seven"),
        pytest.param((3, 3, 2, 3), (3, 2, 2, 2), "7H avoiding-bags", id="eleven, the rivals on six"),
        pytest.param((3, 4, 3, 4), (3, 1, 3, 2), "7H avoiding-bags", id="already set"),
        pytest.param((4, 2, 4, 1), (1, 4, 1, 3), "7H avoiding-bags", id="out of reach"),
        pytest.param((4, 4, 4, 4), (1, 4, 1, 3), "10H setting", id="out of reach, and a set on"),
        pytest.param((1, 2, 1, 2), (5, 0, 4, 0), "10H setting", id="the trick that sets them"),
    ],
)
def test_the_aim_follows_the_bids(bids, won, play):
    assert played(last_to_play(bids=bids, won=won)) == play


@pytest.mark.parametrize(("bids", "won"), [((3, 3, 3, 3), (3, 1, 3, 2)), ((1, 2, 1, 2), (5, 0, 4, 0))])
def test_classic_never_goes_for_a_set(bids, won):
    view = last_to_play(bids=bids, won=won)
    assert played(view, "playbook:classic") == "7H avoiding-bags"
    assert (motive_id(view), motive_id(view, bold=False)) == ("setting", "avoiding-bags")


def test_avoiding_bags_it_sheds_a_winner_on_partners_trick():
    assert played(last_to_play("5H 9H 8H", bids=(3, 2, 3, 2), won=(3, 1, 3, 2))) == "AH avoiding-bags"


@pytest.mark.parametrize(
    ("scores", "rules", "motive"),
    [
        ((300, 460), {}, "setting"),
        ((300, 450), {}, "avoiding-bags"),
        pytest.param((440, 460), {}, "avoiding-bags", id="the tie is ours"),
        ((0, 160), {"play-to": "200"}, "setting"),
    ],
)
def test_bold_plays_for_the_set_when_the_rivals_would_go_out(scores, rules, motive):
    view = last_to_play(bids=(3, 2, 3, 2), won=(3, 1, 3, 2), scores=scores, rules=rules)
    assert played(view).split()[1] == motive
    assert played(view, "playbook:classic") == "7H avoiding-bags"


@pytest.mark.parametrize(("their_bags", "play"), [(8, "7H avoiding-bags"), (2, "10H making-bid")])
def test_bold_hands_over_the_tenth_bag_when_that_is_the_only_hope(their_bags, play):
    view = last_to_play(bids=(3, 2, 3, 2), won=(2, 2, 3, 2), scores=(300, 470), bags=(0, their_bags))
    assert played(view) == play


@pytest.mark.parametrize("player", ["playbook", "playbook:classic"])
@pytest.mark.parametrize("rules", [{"bags": "off"}, {"play-to": "one-hand"}])
def test_nobody_dodges_bags_that_cost_nothing(rules, player):
    view = last_to_play(bids=(3, 1, 3, 1), won=(3, 1, 3, 2), rules=rules)
    assert played(view, player) == "10H taking-extras"


def test_where_a_failed_nils_tricks_are_only_bags():
    rules = {"failed-nil": "bags"}
    own = {"bids": (4, 2, 0, 2), "won": (3, 3, 1, 2)}
    assert played(last_to_play(**own, rules=rules)) == "7H avoiding-bags"
    partners = {"trick": "5H 9H 8H", "bids": (0, 2, 5, 2), "won": (1, 3, 3, 2)}
    assert played(last_to_play(**partners, rules=rules)) == "10H making-bid"
    assert played(last_to_play(**partners)) == "3H making-bid"
