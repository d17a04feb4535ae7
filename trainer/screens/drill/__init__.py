"""The drill’s screens."""
