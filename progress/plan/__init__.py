"""What to work on today, and how long it will take."""
