"""Chapter and Verse, by Mark Hansen. `rules.RULES` starts, resumes and plays it."""
