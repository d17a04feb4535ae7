"""Signs and abbreviations that stand for an English word."""

import re

# Each is a pattern and how it may be read. It may as well be punctuation, so the reading with fewer faults is kept.
READINGS = (
    (re.compile("&"), " and "),
    (re.compile(r"\+"), " and "),
    (re.compile(r"\b0\b"), "O"),
    (re.compile(r"(?<=\bg)[-‐‑_*](?=ds?\b)|(?<=\bl)[-‐‑_*](?=rds?\b)", re.IGNORECASE), "o"),  # out of reverence
    (re.compile(r"(?<=\b[bw])/(?=[co]\b)", re.IGNORECASE), ""),  # one word, and so one of the abbreviations
)
SIGN = re.compile("[-‐‑_*&+0/]")
_ABBREVIATED = "because:bc with:w without:wo you:u your:ur are:r be:b see:c why:y"
# Each word's key, and its abbreviation's. These count as misspellings.
ABBREVIATIONS = {word: short for word, _, short in (pair.partition(":") for pair in _ABBREVIATED.split())}
