"""What the game tells people, and their leagues' chat channels, while they are away."""
