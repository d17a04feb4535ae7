"""The Players screen: who uses this copy, and their settings."""
