"""A round's three steps: its orders open, it kicks off, and it is settled."""
