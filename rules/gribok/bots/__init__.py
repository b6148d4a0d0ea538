"""The bots. Each is given one seat's view and its legal moves, and never a state."""
