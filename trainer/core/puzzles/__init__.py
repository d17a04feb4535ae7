"""The three short games: who plays, with which verses, and what is recorded."""
