"""The kinds of mistake. The ids are stored in statistics: add, never rename."""

OVERBID = "overbid"
UNDERBID = "underbid"
NIL_BID = "nil-bid"
OWN_NIL = "own-nil"
PARTNERS_NIL = "partners-nil"
RIVALS_NIL = "rivals-nil"
LOST_TRICKS = "lost-tricks"
MISSED_SET = "missed-set"
BAGS = "bags"
LEAD = "lead"
BLIND = "blind"
PASS = "pass"

LABELS = {
    OVERBID: "Overbidding",
    UNDERBID: "Underbidding",
    NIL_BID: "Misjudging a Nil bid",
    OWN_NIL: "Risking your Nil",
    PARTNERS_NIL: "Not covering Ace's Nil",
    RIVALS_NIL: "Letting a rival's Nil off",
    LOST_TRICKS: "Giving tricks away",
    MISSED_SET: "Missing a set",
    BAGS: "Taking needless bags",
    LEAD: "Choosing the wrong lead",
    BLIND: "Misjudging when to go blind",
    PASS: "Passing the wrong cards",
}
