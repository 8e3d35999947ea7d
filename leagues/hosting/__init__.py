"""How each kind of league, and a friendly, is made, who is in it, and when it goes."""
