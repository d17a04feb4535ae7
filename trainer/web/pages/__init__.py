"""Every module here that has a `routes` is served."""
