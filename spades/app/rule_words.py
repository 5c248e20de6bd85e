"""The games and house rules, as a player would say them."""

from typing import NamedTuple

ABOUT_GAMES = {
    "secret": "Everyone bids at once, to 500",
    "traditional": "Open bids, with Blind Nil",
    "jokers": "16 spades, board is 4, no Nil",
    "cookout": "Jokers, and partners talk out one bid",
    "tournament": "Jokers, and two sets lose",
    "solo": "No partners, to 300",
    "whiz": "Bid your spades, or Nil",
    "mirror": "You must bid your spades",
    "suicide": "One partner must go Nil",
    "quick": "A short game, to 200",
}


class RuleWords(NamedTuple):
    label: str
    values: dict[str, str]


def _words(label: str, values: str) -> RuleWords:
    pairs = (each.partition("=") for each in values.split("|"))
    return RuleWords(label, {value: words or value for value, _, words in pairs})


RULE_GROUPS = {
    "The match": {
        "teams": _words("Teams", "partners=Partners|solo=Solo"),
        "play-to": _words("Play to", "200|300|350|500|one-hand=One hand|four-hands=Four hands"),
        "lose-at": _words("Lose at", "never=Never|-200=−200"),
        "lose-on-sets": _words("Lose on sets", "never=Never|two=Any two|two-running=Two in a row"),
        "boston": _words("Taking all 13", "off=Just scores|wins=Wins the match"),
    },
    "The cards": {
        "pack": _words(
            "Top spades",
            "standard=Ace high|jokers=Two jokers|joker-deuce=Jokers and a deuce|"
            "joker-deuce-deuce=Jokers and two deuces",
        ),
        "lead-spades": _words("Leading spades", "broken=Once broken|any-time=Any time"),
        "first-lead": _words("First trick", "any=Any lead|low-club=Lowest clubs"),
    },
    "Bidding": {
        "bidding": _words("Bids", "hidden=In secret|open=Out loud"),
        "bids": _words("What you may bid", "free=Anything|whiz=Whiz|mirror=Mirror|suicide=Suicide"),
        "board": _words("Board", "off=None|4=At least 4"),
        "first-hand": _words("First hand", "bid=Is bid|bids-itself=Bids itself"),
        "ten-for-200": _words("Ten for 200", "off=Off|on=On"),
    },
    "Nil and going blind": {
        "nil": _words("Nil", "100|50|off=Not allowed"),
        "failed-nil": _words("A failed Nil’s tricks", "counts=Count to the bid|bags=Are only bags"),
        "blind": _words(
            "Going blind",
            "off=Off|nil=Nil, when 100 behind|nil-any-time=Nil, any time|six=Six, when 100 behind",
        ),
        "pass": _words("Passing two cards", "off=Off|blind=On Blind Nil|nil=On any Nil"),
    },
    "Bags": {
        "bags": _words("Penalty", "10=Ten cost 100|5=Five cost 50|off=None"),
        "bag-points": _words("A bag scores", "1=One point|0=Nothing"),
    },
}
RULE_WORDS = {rule: words for group in RULE_GROUPS.values() for rule, words in group.items()}
