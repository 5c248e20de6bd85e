"""Small pieces of English that several views share."""


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"
