"""Attempts, and the schedule of each verse that follows from them."""
