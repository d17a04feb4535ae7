"""Asking for a verse, judging the answer, and keeping due words out of sight."""
