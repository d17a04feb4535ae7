"""A file, or a package, for each screen."""
