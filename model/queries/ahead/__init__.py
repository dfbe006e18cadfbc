"""The next turns from a position, with the players free to act."""
