"""Making a league, taking a seat in it, and owning it."""
