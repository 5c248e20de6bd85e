"""Self-play for the Expert: the only user of NumPy, Numba and PyTorch, and never loaded in the browser."""
