"""The rules of Spades. Nothing here imports the rest of the package."""
