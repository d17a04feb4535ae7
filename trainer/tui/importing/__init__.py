"""Bringing verses and translations in, and taking the list out."""
