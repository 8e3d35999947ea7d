"""A party: a private league on one big screen, joined by a room code and played on phones."""
