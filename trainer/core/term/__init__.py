"""Giving a term to players, hearing them, and the words for both."""
