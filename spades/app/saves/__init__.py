"""Turning what a player keeps into text and back: storage, exports and links."""
