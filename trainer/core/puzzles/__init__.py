"""The three short games, with no screen. `dealing.dealer` makes a `ShortGame`, which gives `views` to draw."""
