"""A sitting of the drill, with no screen: the TUI and `drill --plain` both drive it."""
