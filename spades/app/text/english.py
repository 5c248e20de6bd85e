"""Small pieces of English that several topics share."""

from collections.abc import Sequence


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def figure(number: int) -> str:
    return str(number).replace("-", "−")


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else figure(points)


def listing(names: Sequence[str]) -> str:
    """As in "Duke, Ace and Vex"."""
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def mid_sentence(line: str) -> str:
    return line[0].lower() + line[1:]


def against_the_expert(gap: int) -> str:
    return f"{abs(gap)} {'ahead of' if gap > 0 else 'behind'} the Expert" if gap else "even with the Expert"
