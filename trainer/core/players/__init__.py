"""Players' names, settings and backups, as people type and read them."""
