"""The lessons. Each trick's cards are South's, West's, North's and East's."""

from spades.app.features.lessons.teacher import Bidding, Lesson, Round
from spades.core.moves import NIL
from spades.core.seats import EAST, NORTH, SOUTH, WEST

_TRICKS = Lesson(
    WEST,
    (
        Round(
            "KH 7H 3H 10H",
            SOUTH,
            "Everyone plays one card: that’s a trick. Hearts came first, so play your best heart.",
            {"4H": "Your 4 is lower than Vex’s 10. The king is higher."},
            "Your king is the highest heart here, so you win the trick.",
        ),
        Round(
            "AC 5C 8C QC",
            SOUTH,
            "The winner leads: plays first to the next trick. Aces are highest, so lead yours.",
            {"4H": "That 4 is easy to beat. No club beats the ace."},
            "Anyone with a club had to play one. That’s following suit.",
        ),
        Round(
            "4H 9H 5H KD",
            WEST,
            "Lead your last card.",
            remark="Vex had no hearts. A diamond can’t win a heart trick, so Duke’s 9 does.",
        ),
    ),
    "Follow suit if you can. The highest card of the suit led wins, from the ace down to the 2.",
)
_CUTTING = Lesson(
    WEST,
    (
        Round(
            "3S AH 4H 9H",
            SOUTH,
            "You have no hearts, so you may play anything. Any spade beats every heart.",
            {
                "JS": "The jack would win, but so does the 3. Save the big one.",
                "6D": "A diamond can’t win a heart trick. A spade can.",
            },
            "Your little 3 beats even the ace of hearts. That’s a cut.",
        ),
        Round(
            "6D KD 2D 7D",
            WEST,
            "Lead your diamond, and keep the jack for later.",
            {"JS": "Keep the jack: it can cut another trick."},
        ),
        Round(
            "JS KH 5H 8S",
            SOUTH,
            "Vex is out of hearts too, and cut with the 8. Go over it.",
            remark="When two spades meet, the higher one wins.",
        ),
    ),
    "Spades beat the other suits. You may cut only when you have none of the suit led.",
)
_PARTNER = Lesson(
    WEST,
    (
        Round(
            "4D 8D QD 6D",
            NORTH,
            "Across the table is Ace, your partner, who is winning this trick. Play low.",
            {"KD": "Ace has this one already. Save your king."},
            "Ace’s tricks and yours count together.",
        ),
        Round(
            "3H 9C KC 4C",
            NORTH,
            "You have no clubs, but Ace’s king is high so far. Throw a card you don’t need.",
            {
                "5S": "That cuts your own partner, and wastes a spade.",
                "KD": "Your king may win a trick later. Throw the 3.",
            },
        ),
        Round(
            "5S 10C 3C QC",
            SOUTH,
            "This time Vex is beating Ace. Now cut.",
            {"KD": "A diamond can’t win a club trick. Cut with your spade."},
        ),
        Round("KD 9D 2D 7D", SOUTH, "Lead the king you saved."),
    ),
    "All four tricks went to your team. Play low when Ace is winning, and step in when a rival is.",
)
_BIDDING = Lesson(
    SOUTH,
    (
        Round(
            "AH 5H 7H 9H",
            SOUTH,
            "You bid 3 and Ace 1, so your team needs 4. Start with the ace of hearts.",
            dict.fromkeys(("4D", "3C"), "Take your ace early, while everyone still has hearts."),
        ),
        Round(
            "4D 8D AD 6D",
            NORTH,
            "Lead your diamond, and give Ace a chance.",
            {"3C": "Try the diamond this time."},
            "That’s the trick that Ace bid.",
        ),
        Round("3C 9C 6C AC", EAST, "Follow suit."),
        Round(
            "KS 9D 2D KD",
            SOUTH,
            "You’re out of diamonds. Cut.",
            {"AS": "Either wins, but make a habit of using the lower."},
        ),
        Round("AS 4S 7S JS", SOUTH, "A spade has been played, so spades are broken: now you may lead one."),
    ),
    "Your team bid 4 and took 4, for 40 points. One short, and you’d be set: 40 points off.",
    Bidding(
        (3, 1, 1, 1),
        "Bid the tricks you expect to win. Count aces and top spades.",
        "Count again: two aces and the king of spades make 3.",
    ),
)
_BAGS = Lesson(
    WEST,
    (
        Round("3C AC 4C 5C", WEST),
        Round("6C KC 7C 8C", WEST),
        Round(
            "AH 4H 6H 8H",
            SOUTH,
            "Duke and Vex have made their bid. You and Ace need two tricks, so take this one.",
            {"2H": "You still need tricks. Win it with the ace."},
        ),
        Round(
            "2H 5H KH 9H",
            NORTH,
            "Lead your heart, and let Ace take the trick that Ace bid.",
            dict.fromkeys(("KD", "9D"), "Try the heart this time."),
            "Your bid is made. Every extra trick is now a bag.",
        ),
        Round(
            "9D 5D 3D 10D",
            EAST,
            "A bag scores 1, but every ten cost 100. Stay under Vex’s 10.",
            {"KD": "That wins a trick you don’t need: a bag."},
        ),
        Round("KD 7H 3H JH", EAST, "You have no hearts, so your king can go without winning."),
    ),
    "You made your bid with no bags. Once both bids are settled, lose tricks on purpose.",
    Bidding((1, 1, 1, 1)),
)
_NIL = Lesson(
    WEST,
    (
        Round(
            "9H 10H 4H 6H",
            WEST,
            "Play your highest card that still loses.",
            {"3H": "The 3 loses too, but the 9 is harder to lose later."},
        ),
        Round("2D 5D KD 7D", NORTH, "Follow suit, and stay low."),
        Round(
            "10C 9D AD 8D",
            NORTH,
            "You’re out of diamonds. Throw away your most dangerous card.",
            {"3H": "The 3 is safe enough. The 10 could win a trick."},
        ),
        Round("3H 8H 5H 7H", WEST, "Here’s why you kept the 3."),
    ),
    "No tricks, so your Nil scores 100. It’s a gamble: bid it only with low cards and few spades.",
    Bidding(
        (NIL, 1, 2, 1),
        "Nil is a bet to take no tricks. These cards are weak, so bid Nil.",
        "These cards may not win even one. Try Nil.",
    ),
)
_COVERING = Lesson(
    WEST,
    (
        Round(
            "4D 7D 2D 5D",
            WEST,
            "Duke bid Nil, and Duke’s 7 is winning. Stay under it.",
            {"KD": "That rescues Duke. Play low, and Duke must take it."},
            "Duke took a trick, so that Nil is broken.",
        ),
        Round(
            "QH 5H 9H 3H",
            SOUTH,
            "Ace bid Nil too, and is winning this one. Go over the 9.",
            {"4H": "That leaves Ace with the trick, and costs you 100."},
            "You saved Ace’s Nil. That’s covering.",
        ),
        Round(
            "KD 9D QD 6D",
            SOUTH,
            "Lead high, so that Ace can get under you.",
            {"4H": "A low lead gives Ace no cover. Lead the king."},
            "Ace’s queen went safely under your king.",
        ),
        Round("4H 8H 3C 6H", WEST, "Lead your last card."),
    ),
    "Play high to cover your partner’s Nil, and low to break a rival’s.",
    Bidding((2, NIL, NIL, 2)),
)
_JOKERS = Lesson(
    WEST,
    (
        Round(
            "5D AD 4D 7D",
            WEST,
            "Here both jokers and two deuces are spades, even the 2 of diamonds. Follow with the 5.",
        ),
        Round(
            "2D KD 6D AS",
            SOUTH,
            "Vex cut with the ace. Both deuces beat it.",
            {"BJ": "The big joker wins any trick. Save it, and use the deuce."},
        ),
        Round(
            "BJ LJ 5S 2S",
            SOUTH,
            "Lead the big joker: nothing beats it.",
            remark="The little joker and the 2 of spades both fall under it.",
        ),
    ),
    "From the top: big joker, little joker, 2 of diamonds, 2 of spades, and only then the ace.",
    pack="joker-deuce-deuce",
)

LESSONS = {
    "tricks": _TRICKS,
    "cutting": _CUTTING,
    "partner": _PARTNER,
    "bidding": _BIDDING,
    "bags": _BAGS,
    "nil": _NIL,
    "covering": _COVERING,
    "jokers": _JOKERS,
}
