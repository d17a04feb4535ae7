"""Bibles as USFM, USX, OSIS, Zefania, CSV and JSON. Each reader gives an `Edition`, and cleans nothing."""
