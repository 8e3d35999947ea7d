"""What results meant, and how to tell it. All of it is worked out from settled results."""
