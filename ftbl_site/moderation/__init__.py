"""Reports, what the operator does about them, and his notice to the whole site."""
