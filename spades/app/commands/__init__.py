"""The page's commands. Each takes the state and a request, and returns what follows from them."""
