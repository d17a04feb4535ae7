"""The screens of the two card games."""
