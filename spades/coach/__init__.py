"""Hints, reviews and par. The coach judges by what South could know, never by the hidden cards."""
