"""A club's own affairs: its squad, its line-up, its money and the market."""
