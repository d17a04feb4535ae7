"""A file for each sub-command."""
