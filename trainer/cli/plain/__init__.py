"""The drill and the card games as lines of plain text, for screen readers and pipes."""
