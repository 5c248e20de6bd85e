"""The pieces of a reply that the page draws. Hidden cards and unrevealed bids never get in."""
