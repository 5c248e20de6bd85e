"""Measures what the coach's advice is really worth, by playing both moves out."""
