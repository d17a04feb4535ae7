"""Backups: making, keeping, restoring and merging them."""
