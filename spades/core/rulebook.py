"""Every house rule, declared once. The free-play form, Help, the docs and the property tests follow from it.

The names and values are in saves, links and other people's programs: add to them, but never rename one.
After a change here, `python -m spades.tools.rule_tables` writes the tables of docs/games.md again.
"""

from spades.core.packs import PACKS
from spades.core.rule_types import Condition, Numbers, Option, Rule, has, has_not
from spades.core.seats import SOLO

MATCH, CARDS, BIDDING, NIL_AND_BLIND, SCORING = GROUPS = (
    "The match",
    "The cards",
    "Bidding",
    "Nil and going blind",
    "Sets and bags",
)

# Laid out by hand, so that each value reads as one entry.
# fmt: off
RULEBOOK: dict[str, Rule] = {
    "teams": Rule(MATCH, "Teams", default="partners", options={
        "partners": Option("Partners", "The players who sit across from each other are a team."),
        "solo": Option("Solo", "Everyone plays alone, with their own bid, score and bags.", {"sides": SOLO}),
    }),
    "play-to": Rule(MATCH, "Play to", default="500", numbers=Numbers(
        "play_to", 50, 2000, (200, 250, 300, 350, 500, 1000),
        "{n}", "The match ends after a hand that leaves a side on {n} or more, and the highest score wins.",
    ), options={
        "one-hand": Option(
            "One hand", "The match is a single hand, and the highest score wins.",
            {"play_to": None, "hand_limit": 1}),
        "four-hands": Option(
            "Four hands", "The match is four hands long, and the highest score wins.",
            {"play_to": None, "hand_limit": 4}),
    }),
    "lose-at": Rule(MATCH, "Lose at", default="never", options={
        "never": Option("Never", "No score is so low that it ends the match."),
    }, numbers=Numbers(
        "lose_at", -1000, -50, (-100, -200, -300),
        "{n}", "The match also ends after a hand that leaves a side on {n} or less.",
    )),
    "lose-on-sets": Rule(MATCH, "Lose on sets", default="never", options={
        "never": Option("Never", "A side plays on however often it is set."),
        "two": Option("Any two", "A team loses the match at its second set.", {"lose_on_sets": "two"}),
        "two-running": Option(
            "Two in a row", "A team loses the match if it is set two hands in a row.",
            {"lose_on_sets": "two-running"}),
        "three": Option("Any three", "A team loses the match at its third set.", {"lose_on_sets": "three"}),
    }, needs=(has("teams", "partners"),)),
    "boston": Rule(MATCH, "Taking all 13", default="off", options={
        "off": Option("Just scores", "Taking all 13 tricks scores like any other hand."),
        "wins": Option(
            "Wins the match", "Taking all 13 tricks is a Boston, and wins the match on the spot.",
            {"boston_wins": True}),
    }),
    "tie": Rule(MATCH, "A tie", default="player", options={
        "player": Option("Goes to you", "If you share the top score when the match ends, you win."),
        "play-on": Option(
            "Plays on", "The match never ends on a tie for the top score: another hand is played.",
            {"tie_plays_on": True}),
    }),

    "pack": Rule(CARDS, "Top spades", default="standard", options={
        "standard": Option("Ace high", "The pack is the usual 52 cards, and the ace is the top spade."),
        "jokers": Option(
            "Two jokers",
            "The big and the little joker are the top spades. The 2 of clubs and the 2 of hearts are taken "
            "out.",
            {"pack": PACKS["jokers"]}),
        "joker-deuce": Option(
            "Jokers and a deuce",
            "The top spades are the big joker, the little joker and the 2 of spades. The 2 of diamonds and "
            "the 2 of hearts are taken out.",
            {"pack": PACKS["joker-deuce"]}),
        "joker-deuce-deuce": Option(
            "Jokers and two deuces",
            "The top spades are the big joker, the little joker, the 2 of diamonds and the 2 of spades. "
            "The 2 of clubs and the 2 of hearts are taken out.",
            {"pack": PACKS["joker-deuce-deuce"]}),
    }),
    "lead-spades": Rule(CARDS, "Leading spades", default="broken", options={
        "broken": Option(
            "Once broken", "You can’t lead a spade until one has been played, unless you have nothing else."),
        "any-time": Option(
            "Any time", "You can lead a spade before any has been played.", {"lead_spades_any_time": True}),
    }),
    "first-lead": Rule(CARDS, "First trick", default="any", options={
        "any": Option("Any lead", "The first trick is played like any other."),
        "low-club": Option(
            "Lowest clubs",
            "On the first trick, everyone plays their lowest club. If you have no club, play anything but a "
            "spade, unless spades are all you have.",
            {"low_club_first": True}),
    }),

    "bidding": Rule(BIDDING, "Bids", default="hidden", options={
        "hidden": Option("In secret", "Nobody sees another bid before making their own."),
        "open": Option(
            "Out loud", "Bids go round in turn for all to see, starting with the player who leads.",
            {"open_bidding": True}),
        "team": Option(
            "As a team",
            "One partner says how many tricks they expect, and the other then names the team’s one bid. "
            "The team that leads goes first, and everyone hears both.",
            {"open_bidding": True, "team_bidding": True}),
    }),
    "bids": Rule(BIDDING, "What you may bid", default="free", options={
        "free": Option("Anything", "Your bid doesn’t have to match the spades in your hand."),
        "whiz": Option("Whiz", "You bid either Nil or the number of spades in your hand.", {"bids": "whiz"}),
        "mirror": Option(
            "Mirror", "You have to bid the number of spades in your hand. If you have none, that’s Nil.",
            {"bids": "mirror"}),
        "suicide": Option(
            "Suicide",
            "On each team, one player has to bid Nil and the other 4 or more. Whoever bids first chooses.",
            {"bids": "suicide"}),
    }, needs=(has_not("nil", "off"),)),
    "board": Rule(BIDDING, "Board", default="off", options={
        "off": Option("None", "A team needs only the tricks that it bid, however few."),
    }, numbers=Numbers(
        "board", 2, 6, (3, 4, 5),
        "At least {n}", "The board is {n}: a team always needs at least {n} tricks.",
    ), needs=(has("teams", "partners"), has("bids", "free"))),
    "table-total": Rule(BIDDING, "All bids together", default="off", options={
        "off": Option("Any total", "The bids at the table can add up to any number."),
    }, numbers=Numbers(
        "table_total", 10, 13, (10, 11, 12, 13),
        "At least {n}", "The last bid of a hand has to bring what all the sides need to {n} tricks or more.",
    ), needs=(has_not("bidding", "hidden"), has("bids", "free"))),
    "first-hand": Rule(BIDDING, "First hand", default="bid", options={
        "bid": Option("Is bid", "The first hand is bid like any other."),
        "bids-itself": Option(
            "Bids itself", "In the first hand nobody bids, and the tricks you win count as your bid.",
            {"first_hand_bids_itself": True}),
    }, needs=(has("bids", "free"),)),
    "ten-for-200": Rule(BIDDING, "Ten for 200", default="off", options={
        "off": Option("Off", "A bid of 10 or more scores like any other."),
        "on": Option("On", "Making a bid of 10 or more scores 200.", {"ten_for_200": True}),
    }),

    "nil": Rule(NIL_AND_BLIND, "Nil", default="100", numbers=Numbers(
        "nil_value", 10, 250, (50, 100),
        "{n}", "Nil is a bid to win no tricks. It scores {n} if you win none, and loses {n} if you win any.",
    ), options={
        "off": Option("Not allowed", "Nobody can bid Nil.", {"nil_value": 0}),
    }, needs=(has_not("bidding", "team"),)),
    "failed-nil": Rule(NIL_AND_BLIND, "A failed Nil’s tricks", default="counts", options={
        "counts": Option("Count to the bid", "The tricks of a failed Nil still count toward the team’s bid."),
        "bags": Option(
            "Are only bags", "The tricks of a failed Nil are bags, and don’t help the partner’s bid.",
            {"failed_nil_counts": False}),
    }, needs=(has_not("nil", "off"), has("teams", "partners"))),
    "blind": Rule(NIL_AND_BLIND, "Going blind", default="off", options={
        "off": Option("Off", "Everyone sees their cards before they bid."),
        "nil": Option(
            "Nil, when behind",
            "When you’re behind, you can go blind: bid Nil before you see your cards, for double the stakes.",
            {"blind": "nil"}),
        "nil-any-time": Option(
            "Nil, any time",
            "At any score, you can go blind: bid Nil before you see your cards, for double the stakes.",
            {"blind": "nil-any-time"}),
        "six": Option(
            "Six, when behind",
            "A team that’s behind can go blind: bid six before seeing its cards. Making it scores 120.",
            {"blind": "six"}),
        "six-up": Option(
            "Six or more, when behind",
            "A team that’s behind can go blind: bid from 6 to 13 before seeing its cards. Making it scores "
            "20 for each trick bid, in place of the usual score.",
            {"blind": "six-up"}),
    }),
    "blind-behind": Rule(NIL_AND_BLIND, "Blind when behind by", default="100", numbers=Numbers(
        "blind_behind", 50, 500, (100, 150, 200),
        "{n}", "To go blind, a side has to be {n} or more behind the top score.",
    ), needs=(has("blind", "nil", "six", "six-up"),)),
    "blind-loss": Rule(NIL_AND_BLIND, "A missed blind bid", default="single", options={
        "single": Option("Costs 10 a trick", "A team that misses its blind bid loses 10 for each trick bid."),
        "double": Option(
            "Costs 20 a trick", "A team that misses its blind bid loses 20 for each trick bid.",
            {"blind_loss": 2}),
    }, needs=(has("blind", "six", "six-up"), has("set", "minus"))),
    "pass": Rule(NIL_AND_BLIND, "Passing cards", default="off", options={
        "off": Option("Off", "Partners never swap cards."),
        "blind": Option(
            "On Blind Nil", "After a Blind Nil, the bidder and their partner swap cards.",
            {"passing": "blind"}),
        "nil": Option(
            "On any Nil", "After any Nil, the bidder and their partner swap cards, once a hand at most.",
            {"passing": "nil"}),
    }, needs=(has_not("nil", "off"), has("teams", "partners"))),
    "pass-cards": Rule(NIL_AND_BLIND, "Cards passed", default="2", numbers=Numbers(
        "pass_cards", 1, 4, (1, 2, 3, 4),
        "{n}", "The Nil bidder passes {n} of their cards, and the partner then passes any {n} back.",
    ), needs=(has_not("pass", "off"),)),

    "set": Rule(SCORING, "A missed bid", default="minus", options={
        "minus": Option(
            "Costs 10 a trick", "A side that misses its bid is set, and loses 10 for each trick bid."),
        "zero": Option(
            "Scores nothing", "A side that misses its bid is set, and scores nothing for that bid.",
            {"set_costs": False}),
    }),
    "bags": Rule(SCORING, "Bag limit", default="10", numbers=Numbers(
        "bag_limit", 3, 20, (5, 7, 10),
        "{n} bags", "Bags add up from hand to hand, and every {n} of them bring a penalty.",
    ), options={
        "off": Option("None", "There’s no penalty for bags.", {"bags_cost": False}),
    }),
    "bag-penalty": Rule(SCORING, "Bag penalty", default="ten-each", options={
        "ten-each": Option("10 for each bag", "The bag penalty is 10 points for each of those bags."),
    }, numbers=Numbers(
        "flat_bag_penalty", 10, 250, (50, 100),
        "{n} points", "The bag penalty is {n} points.",
    ), needs=(has_not("bags", "off"),)),
    "bag-points": Rule(SCORING, "A bag scores", default="1", options={
        "1": Option("One point", "Each trick over the bid is a bag, and scores 1 point."),
        "0": Option("Nothing", "Each trick over the bid is a bag, and scores nothing.", {"bag_points": 0}),
    }),
}

# The first of each entry can't go with any of those that follow it.
CLASHES: dict[Condition, tuple[Condition, ...]] = {
    has("nil", "off"): (has_not("bids", "free"), has("blind", "nil", "nil-any-time"), has_not("pass", "off")),
    has_not("bids", "free"): (
        has_not("board", "off"), has_not("blind", "off"), has("first-hand", "bids-itself"),
    ),
    has("bids", "suicide"): (has("bidding", "hidden"),),
    has("teams", "solo"): (
        has("bids", "suicide"), has_not("board", "off"), has("blind", "six", "six-up"),
        has_not("pass", "off"), has_not("lose-on-sets", "never"),
    ),
    has("pass", "blind"): (has("blind", "off", "six", "six-up"),),
    has("blind", "nil-any-time"): (has("first-hand", "bids-itself"),),
    has("bidding", "team"): (has("teams", "solo"), has_not("nil", "off")),
    has_not("table-total", "off"): (has("bidding", "hidden"), has_not("bids", "free")),
}
# fmt: on
