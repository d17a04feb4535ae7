"""Bibles in the SWORD format: finding modules, converting one, and the file that it is kept in."""
