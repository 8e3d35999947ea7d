"""What the Game Field shows: one board for all its viewers, and a dugout for each manager."""
