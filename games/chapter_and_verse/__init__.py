"""Chapter and Verse, by Mark Hansen: build books of verses, and call "Quote it!" on the others."""
