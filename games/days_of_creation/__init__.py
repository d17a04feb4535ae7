"""Days of Creation, by candigaimne: a rummy of the seven days, in which a card is stolen by reciting it."""
