"""The challenge board: five categories by five values, and a final wager."""
