"""Pair against pair, on duplicate deals."""
