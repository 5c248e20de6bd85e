"""Why the Playbook bid as it did."""

from spades.players.playbook.reasons import Reason

COUNTED = Reason(
    "bid-tricks",
    "I counted my high cards, spades and short suits.",
    "It counted the tricks that its high cards, its spades and its short suits should take.",
)
NIL_PAYS = Reason(
    "bid-nil",
    "I think I can lose every trick.",
    "Its chance of taking no trick was good enough for Nil to pay better than a normal bid.",
)
NIL_SUITS = Reason("bid-nil", "I'll take the Nil, partner.", NIL_PAYS.means)
ONLY_NIL = Reason(
    "bid-no-room",
    "I'd take us past 13 with any number.",
    "Any number would have taken its side's target past 13, so it bid Nil.",
)
FORCED = Reason("bid-only", "I have no choice of bid.", "The rules allowed no other bid.")
LEAST_ALLOWED = Reason(
    "bid-rule",
    "I'm bidding what the rules call for.",
    "The rules of this game allowed no bid nearer to the tricks that it counted.",
)
BOARD = Reason(
    "bid-board",
    "I'm bringing us up to the board.",
    "It bid enough to reach the board, which had to be made anyway.",
)
SCORE = Reason(
    "bid-score",
    "I'm bidding to the score.",
    "It bid last with the match at stake, and chose the bid likeliest to win it.",
)
TEAM = Reason(
    "bid-team",
    "I added my tricks to yours, partner.",
    "It added the tricks that it counted to its partner's count, and bid for both.",
)
TABLE_TOTAL = Reason(
    "bid-table-total",
    "I have to bring the table's total up.",
    "It bid last, and had to bid more than it counted to bring the table's total up to the least allowed.",
)
HELD_BACK = Reason(
    "bid-hold-back",
    "I'm leaving the rest of the total to them.",
    "It bid cautiously, because a rival would bid last and would have to make up the table's total.",
)
BID_REASONS = (COUNTED, TEAM, NIL_PAYS, ONLY_NIL, FORCED, LEAST_ALLOWED, BOARD, TABLE_TOTAL, HELD_BACK, SCORE)
