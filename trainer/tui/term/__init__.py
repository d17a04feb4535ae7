"""The Class screens: a term, its preview, and hearing the children."""
