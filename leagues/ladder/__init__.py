"""People's ratings, and the lists of the best."""
