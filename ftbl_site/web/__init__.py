"""What the pages of every app share: who is asking, their limits, and how errors are answered."""
