"""The Textual front end. It draws what the core gives it, and holds no rule."""
