"""A season, round by round: orders open, the round kicks off, and it is settled."""
