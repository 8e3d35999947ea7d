"""What is at stake for a manager: his board, his reputation, and the jobs offered to him."""
