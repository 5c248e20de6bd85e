"""One computer player, speaking JSON lines."""
