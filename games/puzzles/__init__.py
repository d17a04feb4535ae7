"""What the three short games share: the verses to play on, their key words, and the creation week."""
