"""The translations on this computer, and searching them."""
