"""A Bible from any kind of file: cleaning it, giving it the KJV's numbers, and the file that it is kept in."""
