"""Putting verses on a player's list, changing them, and taking the list out."""
