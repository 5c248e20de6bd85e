"""One module or package for each thing that a player would name. None imports another."""
