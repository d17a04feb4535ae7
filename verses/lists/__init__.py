"""Verse lists in other people's forms. `reading` is the way in, and `writing` the way out."""
