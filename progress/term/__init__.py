"""A term: a verse a week, each to be said on its day. Users call it a plan."""
