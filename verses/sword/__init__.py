"""Bibles in the SWORD format: finding modules, and reading one."""
