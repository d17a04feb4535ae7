"""A term to test with. The fake clock starts on Monday 4 January 2027, and the first week is said that Sunday."""

from datetime import date

from trainer.core.term.giving import weekly
from verses.bible import kjv
from verses.references import parse_passage

SUNDAY = date(2027, 1, 10)
THIRTEEN = (
    *("John 3:16", "Psalm 23:1", "Genesis 1:1", "John 11:35", "Romans 3:23", "Psalm 119:105", "Philippians 4:13"),
    *("1 John 4:19", "Proverbs 3:5", "Psalm 56:3", "John 14:6", "Ephesians 6:1", "Matthew 5:9"),
)


def term_of(*references, title="Spring", start=SUNDAY):
    return weekly(title, [kjv().verses(parse_passage(each).ids) for each in references or THIRTEEN], start)


def go_to(clock, day):
    clock.now = clock.now.replace(year=day.year, month=day.month, day=day.day)
