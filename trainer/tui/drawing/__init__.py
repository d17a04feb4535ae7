"""Cards and pictures, drawn cell by cell."""
