"""The Expert: a small net, trained by self-play, that runs on the standard library alone."""
