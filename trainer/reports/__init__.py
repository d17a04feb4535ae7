"""Reports as text, data and a web page, and the sentences that the TUI shares with them."""
