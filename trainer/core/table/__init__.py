"""A card game among people and bots, with no screen: seats, veils, recalls, undo and saving."""
