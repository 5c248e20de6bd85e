"""The computer players. Each is a function of one seat's view and a generator."""
