"""The SQLite file, its clock and its log."""
