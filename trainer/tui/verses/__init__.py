"""The Verses screen: a player’s list, and the ways to find and add to it."""
