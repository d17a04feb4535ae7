"""The bots. Each chooses from a view and the legal actions, and keeps no state."""
