"""Bibles as USFM, USX, USFX, OSIS, Zefania, CSV and JSON. Each reader gives an `Edition`, and cleans nothing."""
