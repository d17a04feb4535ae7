"""The screens of the three short games."""
