"""Matching, as two columns or as face-down pairs."""
