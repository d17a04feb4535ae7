"""The card tables that this server has open, and what is drawn of them."""
