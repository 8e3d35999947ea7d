"""What the live benchmarks run in processes of their own."""
