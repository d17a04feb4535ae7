"""Word search: a verse’s key words are hidden in a grid, and its blanks are the clues."""
