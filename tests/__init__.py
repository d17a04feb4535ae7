"""A regular package, so that the `tests` which a dependency installs cannot hide it."""
