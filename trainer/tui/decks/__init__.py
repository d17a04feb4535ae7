"""The Chapter and Verse deck builder."""
